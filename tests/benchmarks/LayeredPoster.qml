import QtQuick3D
import Shadows3D
import "../../examples/poster"

ShadowView {
    id: root

    property int step: 0
    readonly property real swing: 0.5 + 0.5 * Math.cos(step / 100)

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    PosterBackdrop {}

    ShadowLayer {
        DropShadow3D { color: "#e8452c"; horizontalOffset: 5 + 5 * root.swing; verticalOffset: 9; blur: 0; clipToScene: true }
        Title { x: 56; y: -56 }
    }

    ShadowLayer {
        DropShadow3D { color: "#e8452c"; horizontalOffset: 50 + 84 * root.swing; verticalOffset: 0; blur: 0; clipToScene: true }
        Traveller { x: 690; y: -108 }
    }
}
