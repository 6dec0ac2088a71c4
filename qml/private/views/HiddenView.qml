import QtQuick
import QtQuick3D
import Shadows3D

// A View3D that is drawn only into its texture, which `output` places at `area`.
Item {
    id: root

    property S3dCompositor compositor
    property rect area
    property alias rank: tap.s3dRank
    property alias live: tap.s3dLive
    property alias content: view.data
    readonly property alias view: view
    readonly property alias environment: environment
    readonly property TextureRegion output: TextureRegion {
        texture: tap
        span: root.area
        flipped: root.GraphicsInfo.api === GraphicsInfo.OpenGL
    }

    Component.onCompleted: compositor.tidyAfter(view)

    S3dTextureSource {
        id: tap

        s3dSource: view
        s3dRank: 20
        s3dLive: root.area.width > 0
        s3dAudience: root.compositor
    }

    // A View3D that is itself invisible is not brought up to date.
    Item {
        opacity: 0

        View3D {
            id: view

            x: root.area.x
            y: root.area.y
            width: Math.max(1, Math.round(root.area.width / root.compositor.ratio))
            height: Math.max(1, Math.round(root.area.height / root.compositor.ratio))
            scale: root.compositor.ratio
            transformOrigin: Item.TopLeft
            focus: false
            enabled: false
            environment: SceneEnvironment {
                id: environment

                backgroundMode: SceneEnvironment.Transparent
            }
        }
    }
}
