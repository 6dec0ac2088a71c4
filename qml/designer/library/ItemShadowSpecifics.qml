import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        ObjectRow {
            name: "source"
            text: qsTr("Source")
            tooltip: qsTr("The item whose shape casts the shadow. By default, the parent.")
            type: "QtQuick.Item"
        }

        TextRow {
            name: "css"
            text: qsTr("CSS")
            tooltip: qsTr("Paste a text-shadow or a drop-shadow(). It takes the place of the values below.")
        }

        ColorRow {
            name: "color"
            text: qsTr("Color")
            tooltip: qsTr("The shadow's color. Its alpha is the strength.")
        }

        SofteningRows {}
    }

    TransitionSection {}
}
