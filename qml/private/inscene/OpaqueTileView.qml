import QtQuick
import QtQuick3D
import Shadows3D

// The depth of the opaque casters in one tile of a shadow map, as the light sees them.
OpaqueView {
    property alias toClip: camera.projection

    role: S3dModelProxies.OpaqueCaster
    kind: "tile"
    mayGetEffect: true
    depthEffect: DepthEffect {
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}
        readonly property TextureInput s3dSpare3: SpareInput {}

        shader: "proxies/tile.frag"
    }
    viewCamera: camera
    nodes: CasterCamera {
        id: camera
    }
}
