import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Dots")

        InkRows {}
    }

    PatternSection {}
}
