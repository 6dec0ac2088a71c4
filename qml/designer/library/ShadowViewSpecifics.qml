import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("View")

        ObjectRow {
            name: "camera"
            text: qsTr("Camera")
            tooltip: qsTr("The camera of the background and of every layer.")
            type: "QtQuick3D.Camera"
        }

        ObjectRow {
            name: "environment"
            text: qsTr("Environment")
            tooltip: qsTr("The sky, antialiasing and tone mapping.")
            type: "QtQuick3D.SceneEnvironment"
        }

        ObjectRow {
            name: "importScene"
            text: qsTr("Import scene")
            tooltip: qsTr("A node from elsewhere to draw as well.")
            type: "QtQuick3D.Node"
        }
    }
}
