import QtQuick

FlagRow {
    name: "clipToScene"
    text: qsTr("Clip to scene")
    tooltip: qsTr("Falls only on what the scene drew, never on the sky.")
}
