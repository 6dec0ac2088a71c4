// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Three translucent cards.
ShadowView {
    id: root

    property int step: 0
    property bool layered: false
    property bool frosted: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
        backgroundMode: SceneEnvironment.Color
        clearColor: "#304050"
    }

    Backdrop {
        cameraStep: root.step
    }

    Repeater3D {
        model: 3

        ShadowLayer {
            id: pane

            required property int index

            active: root.layered

            BackdropBlur3D {
                visible: root.frosted
            }
            Card {
                number: 4 + pane.index
                step: root.step
                opacity: 0.3
            }
        }
    }
}
