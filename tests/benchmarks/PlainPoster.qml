import QtQuick3D
import "../../examples/poster"

// The poster's 3D scene with no shadows.
View3D {
    property int step: 0

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    PosterBackdrop {}
    Title { x: 56; y: -56 }
    Traveller { x: 690; y: -108 }
}
