import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Anchor")

        ObjectRow {
            name: "target"
            text: qsTr("Target")
            tooltip: qsTr("The 2D item at whose middle it stands. By default, the view.")
            type: "QtQuick.Item"
        }

        NumberRow {
            name: "distance"
            text: qsTr("Distance")
            tooltip: qsTr("From the camera, in scene units. Its size on screen stays the same.")
            from: -1000000
            to: 1000000
            decimals: 1
        }
    }

    VisibilitySection {}
}
