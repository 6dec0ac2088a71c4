import QtQuick
import StudioTheme 1.0 as StudioTheme

Column {
    width: parent.width
    spacing: StudioTheme.Values.sectionRowSpacing

    NumberRow {
        name: "horizontalOffset"
        text: qsTr("Offset X")
        tooltip: qsTr("Moves the shadow to the right.")
        from: -2048
        to: 2048
        decimals: 1
    }

    NumberRow {
        name: "verticalOffset"
        text: qsTr("Offset Y")
        tooltip: qsTr("Moves the shadow down.")
        from: -2048
        to: 2048
        decimals: 1
    }

    NumberRow {
        name: "blur"
        text: qsTr("Blur")
        tooltip: qsTr("As in CSS and Figma. 0 gives a hard edge.")
        from: 0
        to: 512
        decimals: 1
    }

    NumberRow {
        name: "spread"
        text: qsTr("Spread")
        tooltip: qsTr("Grows the shadow, or shrinks it if negative.")
        from: -256
        to: 256
        decimals: 1
    }
}
