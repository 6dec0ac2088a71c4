import QtQuick

NodesRow {
    name: "casters"
    text: qsTr("Casters")
    tooltip: qsTr("In the scene: the nodes that cast it. With none, all under its parent does.")
}
