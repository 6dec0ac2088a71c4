import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Lines")

        InkRows {}

        FlagRow {
            name: "crossed"
            text: qsTr("Crossed")
            tooltip: qsTr("Adds a second set of lines, at a right angle.")
        }
    }

    PatternSection {}
}
