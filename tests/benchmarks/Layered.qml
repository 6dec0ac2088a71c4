// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property int cards: 0
    property bool cast: false
    property real blur: 0

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        step: root.backgroundMoves ? root.step : 0
    }

    ShadowLayer {
        active: root.cards === 0

        DropShadow3D {
            visible: !root.cast
            color: "#a0000000"
            horizontalOffset: 14
            verticalOffset: 9
            blur: root.blur
            clipToScene: true
        }

        CastShadow3D {
            visible: root.cast
            color: "#a0000000"
        }

        Sign {
            model: root.cards > 0 ? 0 : 24
            step: root.step
        }
    }

    Repeater3D {
        model: root.cards

        ShadowLayer {
            id: card

            required property int index

            DropShadow3D {
                color: "#80000000"
                verticalOffset: 8
                blur: 24
            }

            Card {
                number: card.index
                step: root.step
            }
        }
    }
}
