import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Casting")

        ChoiceRow {
            name: "mode"
            text: qsTr("Mode")
            tooltip: qsTr("Whether its parent, and all under that, casts shadows and is inked. The nearest one above a node wins.")
            scope: "Casting3D"
            values: ["Off", "On", "EvenWhenHidden"]
        }
    }
}
