import QtQuick
import StudioTheme 1.0 as StudioTheme

Column {
    width: parent.width
    spacing: StudioTheme.Values.sectionRowSpacing

    NumberRow {
        name: "angle"
        text: qsTr("Angle")
        tooltip: qsTr("Clockwise from the right.")
        from: -360
        to: 360
        decimals: 1
        unit: "°"
    }

    NumberRow {
        name: "coverage"
        text: qsTr("Coverage")
        tooltip: qsTr("The inked share in full shadow.")
        from: 0
        to: 1
    }
}
