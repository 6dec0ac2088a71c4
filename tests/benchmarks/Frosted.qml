// qmllint disable unqualified
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D

// A Dialog over a scene whose camera moves.
Item {
    id: root

    property int step: 0
    property bool frosted: false
    // Qt's MultiEffect, from 6.5.
    property bool peer: false

    View3D {
        id: view

        anchors.fill: parent
        environment: SceneEnvironment {
            antialiasingMode: SceneEnvironment.MSAA
        }

        Backdrop {
            cameraStep: root.step
        }
    }

    Dialog {
        id: dialog

        x: root.width / 4
        y: root.height / 4
        width: root.width / 2
        height: root.height / 2
        visible: true
        background: Rectangle {
            radius: 24
            color: "#40ffffff"

            Loader {
                anchors.fill: parent
                z: -1
                source: root.peer ? "PeerGlass.qml" : ""
                onLoaded: {
                    item.behind = view;
                    item.area = Qt.binding(() => Qt.rect(dialog.x, dialog.y, dialog.width, dialog.height));
                }
            }

            BackdropBlur {
                visible: root.frosted
            }
        }
    }
}
