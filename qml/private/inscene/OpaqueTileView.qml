import QtQuick
import QtQuick3D
import Shadows3D

// Opaque casters as a light sees them, with their nearness in place of colour: see effects/proxies/opaque.frag.
ProxyView {
    // From the scene to clip space.
    property alias toClip: camera.projection

    withItems: false
    surfaces: DepthMaterials {
        casting: true
    }
    kind: "tile"
    depthEffect: Effect {
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}
        readonly property TextureInput s3dSpare3: SpareInput {}

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/proxies/tile.frag")
            }
        }
    }
    viewCamera: camera
    nodes: CasterCamera {
        id: camera
    }
}
