// A model on a floor, with its cast and contact shadows. main.cpp opens the file that is named on the command line.
import QtQuick
import QtQuick3D
import QtQuick3D.Helpers
import Shadows3D
import "chair"

Item {
    id: root

    // What to show in place of the chair.
    property Node model
    property string modelPath
    property bool toon: false
    // The launcher saves no picture before the model has been fitted.
    readonly property bool settled: turning.currentFrame > 4
    readonly property bool ready: settled && fitted.size.length() > 0

    width: 960
    height: 600

    onSettledChanged: {
        if (fitted.size.length() === 0) {
            console.warn(qsTr("Cannot show %1.").arg(modelPath), qsTr("It has no mesh, or Qt can load none of its meshes."));
            Qt.exit(1);
        }
    }
    Component.onCompleted: {
        if (model) {
            model.parent = fitted.holder;
            // A file's own lights are made for another scale.
            fitted.nodesIn(model).filter(node => node instanceof Light).forEach(light => light.visible = false);
        }
        fitted.follow();
    }

    View3D {
        anchors.fill: parent
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#efe9df"
            antialiasingMode: SceneEnvironment.MSAA
        }

        Node {
            id: orbit

            y: 0.4 * fitted.size.y
            eulerRotation: Qt.vector3d(-22, 32, 0)

            PerspectiveCamera { id: camera; z: 2 * fitted.size.length() || 600; fieldOfView: 30 }
            DirectionalLight { visible: !root.toon; eulerRotation.y: 35; brightness: 0.45 }
        }

        DirectionalLight {
            eulerRotation: root.toon ? Qt.vector3d(-42, orbit.eulerRotation.y - 50, 0) : Qt.vector3d(-52, -48, 0)
            ambientColor: "#606068"

            CastShadow3D { color: "#58302858"; softness: root.toon ? 0 : 0.1 }
        }

        Model {
            source: "#Rectangle"
            eulerRotation.x: -90
            scale: Qt.vector3d(60, 60, 1)
            materials: PrincipledMaterial { baseColor: "#efe9df"; lighting: PrincipledMaterial.NoLighting }
        }

        Node {
            ContactShadow3D { visible: !root.toon; color: "#b0201828" }
            Outline3D { visible: root.toon; color: "#201828" }
            ToonStyle {
                active: root.toon
                material: ToonMaterial { shadeMode: ToonMaterial.Multiply; shadowColor: "#a898d0"; threshold: 0.1; feather: 0 }
            }

            Fitted {
                id: fitted

                Loader3D { active: !root.model; sourceComponent: Chair {} }
            }
        }
    }

    OrbitCameraController {
        id: controller

        anchors.fill: parent
        origin: orbit
        camera: camera
    }

    FrameAnimation {
        id: turning

        running: true
        onTriggered: if (!controller.inputsNeedProcessing) orbit.eulerRotation.y += 10 * Math.min(frameTime, 0.05)
    }

    Text {
        anchors { left: parent.left; bottom: parent.bottom; margins: 16 }
        text: qsTr("Drag to orbit. Scroll to zoom.")
        color: "#80786c"
    }
}
