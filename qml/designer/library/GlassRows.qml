import QtQuick
import StudioTheme 1.0 as StudioTheme

Column {
    width: parent.width
    spacing: StudioTheme.Values.sectionRowSpacing

    TextRow {
        name: "css"
        text: qsTr("CSS")
        tooltip: qsTr("Paste a backdrop-filter. It takes the place of the blur and the saturation.")
    }

    NumberRow {
        name: "blur"
        text: qsTr("Blur")
        tooltip: qsTr("As in Figma. Double the length in CSS's blur().")
        from: 0
        to: 512
        decimals: 1
    }

    NumberRow {
        name: "saturation"
        text: qsTr("Saturation")
        tooltip: qsTr("0 is gray, and 1 leaves the colors as they are.")
        from: 0
        to: 4
    }

    ColorRow {
        name: "color"
        text: qsTr("Tint")
        tooltip: qsTr("Painted over what is blurred.")
    }
}
