// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Cards with a layer and a shadow each.
ShadowView {
    id: root

    property int step: 0
    property bool cameraMoves: false
    property int cards: 0
    property bool tiled: false
    property bool loaded: true
    property string shadow: "drop"

    component CardLayer: ShadowLayer {
        id: card

        required property int index
        property int step: 0
        property bool tiled: false

        Card {
            number: card.index
            step: card.step
            tiled: card.tiled
        }
    }

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        cameraStep: root.cameraMoves ? root.step : 0
    }

    Repeater3D {
        model: root.loaded && root.shadow === "none" ? root.cards : 0

        CardLayer {
            step: root.step
            tiled: root.tiled
        }
    }

    Repeater3D {
        model: root.loaded && root.shadow === "drop" ? root.cards : 0

        CardLayer {
            step: root.step
            tiled: root.tiled

            DropShadow3D { color: "#80000000"; verticalOffset: 8; blur: 24 }
        }
    }

    Repeater3D {
        model: root.loaded && root.shadow === "cast" ? root.cards : 0

        CardLayer {
            step: root.step
            tiled: root.tiled

            CastShadow3D { color: "#a0000000" }
        }
    }

    Repeater3D {
        model: root.loaded && root.shadow === "elevation" ? root.cards : 0

        CardLayer {
            step: root.step
            tiled: root.tiled

            ElevationShadow3D { elevation: 3 }
        }
    }
}
