import QtQuick
import StudioTheme 1.0 as StudioTheme

Column {
    width: parent.width
    spacing: StudioTheme.Values.sectionRowSpacing

    ColorRow {
        name: "color"
        text: qsTr("Color")
        tooltip: qsTr("The shadow's color. Its alpha is the strength.")
    }

    ObjectRow {
        name: "fill"
        text: qsTr("Fill")
        tooltip: qsTr("A pattern painted over the color.")
        type: "Shadows3D.ShadowFill"
    }
}
