import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}
    }
}
