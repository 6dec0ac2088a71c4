import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Glass")

        GlassRows {}

        ObjectRow {
            name: "source"
            text: qsTr("Source")
            tooltip: qsTr("What lies behind. By default, the items that are drawn before it.")
            type: "QtQuick.Item"
        }
    }

    CornersSection {}
}
