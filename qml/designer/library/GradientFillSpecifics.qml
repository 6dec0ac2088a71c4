import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Fill")

        ObjectRow {
            name: "gradient"
            text: qsTr("Gradient")
            tooltip: qsTr("Position 0 is the deepest shadow and 1 its rim. With none, three bands.")
            type: "QtQuick.Gradient"
        }
    }
}
