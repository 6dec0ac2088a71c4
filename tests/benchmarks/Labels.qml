// qmllint disable unqualified
import QtQuick
import Shadows3D

// A list that shows 100 labels, in five columns.
Rectangle {
    id: root

    property int step: 0
    property int pixelsPerStep: 3
    property bool shadowed: false
    // Qt's MultiEffect, from 6.5.
    property bool peer: false
    readonly property Component peerEffect: peer ? Qt.createComponent("PeerShadow.qml") : null
    readonly property Component shadow: ItemShadow {
        css: `0 2px ${root.height / 90}px black`
    }

    GridView {
        anchors.fill: parent
        cellWidth: Math.floor(width / 5)
        cellHeight: height / 20
        contentY: root.step * root.pixelsPerStep
        cacheBuffer: 0
        model: 100000
        delegate: Text {
            required property int index

            text: `Label number ${index}`
            font.pixelSize: root.height / 36
            layer.enabled: root.peer
            layer.effect: root.peerEffect
            Component.onCompleted: if (root.shadowed) root.shadow.createObject(this)
        }
    }
}
