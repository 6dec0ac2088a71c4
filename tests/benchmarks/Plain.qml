// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

View3D {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property bool cameraMoves: false
    property int cards: 0
    property bool tiled: false
    property bool loaded: true
    property bool shadowMap: false
    property bool toon: false
    property bool volume: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }
    Component.onCompleted: {
        if (toon) {
            backdrop.material = toonMaterial.createObject(backdrop, {
                "baseColor": "#b8c4d0"
            }) as Material;
            sign.material = toonMaterial.createObject(backdrop, {
                "baseColor": "#f0a020"
            }) as Material;
        }
    }

    VolumeFill {
        id: spheres
    }

    Component {
        id: toonMaterial

        ToonMaterial {
            shadowFill: root.volume ? spheres : null
        }
    }

    Backdrop {
        id: backdrop

        step: root.backgroundMoves ? root.step : 0
        cameraStep: root.cameraMoves ? root.step : 0
        shadowMap: root.shadowMap
    }

    Sign {
        id: sign

        model: root.cards > 0 ? 0 : 24
        step: root.step
    }

    Repeater3D {
        model: root.loaded ? root.cards : 0

        Card {
            required property int index

            number: index
            tiled: root.tiled
            step: root.step
        }
    }
}
