import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Glass")

        GlassRows {}
    }

    VisibilitySection {}
}
