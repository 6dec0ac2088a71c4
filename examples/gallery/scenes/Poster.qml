// A word and the still life in a layer, before a disc that is all the background has. `shadows` go in the layer.
import QtQuick
import QtQuick3D
import Shadows3D

Studio {
    id: poster

    property url model
    property alias shadows: style.data
    readonly property alias caster: front

    pitch: -12
    distance: 720
    focusHeight: 45

    Model {
        source: "#Sphere"
        position: Qt.vector3d(0, 13, -150)
        scale: Qt.vector3d(4.1, 4.1, 0.01)
        eulerRotation.x: -12
        materials: PrincipledMaterial {
            baseColor: poster.paper.hslLightness > 0.3 ? Qt.darker(poster.paper, 1.07) : Qt.lighter(poster.paper, 1.35)
            lighting: PrincipledMaterial.NoLighting
        }
    }

    ShadowLayer {
        id: front

        Node { id: style }
        StillLife { y: 20; scale: Qt.vector3d(0.85, 0.85, 0.85); model: poster.model }
        Node {
            Text {
                x: -width / 2
                y: 2
                //: A word in large type that casts a shadow.
                text: qsTr("Shadow")
                color: "white"
                font { pixelSize: 84; bold: true }
                renderTypeQuality: Text.VeryHighRenderTypeQuality
            }
        }
    }
}
