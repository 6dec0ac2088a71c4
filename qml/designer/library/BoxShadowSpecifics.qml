import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        TextRow {
            name: "css"
            text: qsTr("CSS")
            tooltip: qsTr("Paste a box-shadow. It takes the place of the other values in this section.")
        }

        ColorRow {
            name: "color"
            text: qsTr("Color")
            tooltip: qsTr("The shadow's color. Its alpha is the strength.")
        }

        SofteningRows {}

        FlagRow {
            name: "inset"
            text: qsTr("Inset")
            tooltip: qsTr("Draws it inside the box.")
        }
    }

    TransitionSection {}

    CornersSection {}
}
