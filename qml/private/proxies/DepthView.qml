import QtQuick
import QtQuick3D
import Shadows3D

// The depth of receivers as the user's camera sees them, packed into the colour. The alpha is 0 on the models that
// receive no shadows.
ProxyView {
    role: S3dModelProxies.Depth
    followsCamera: true
    culls: proxies.cullable
    solidMaterial: DepthMaterial {}
    skinnedMaterial: CustomMaterial {
        property bool catches: true

        // Qt sorts only blended materials, and this one must be drawn after all glass, which would change its colours.
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.Zero
        depthDrawMode: Material.AlwaysDepthDraw
        vertexShader: S3dShaders.joined("proxies/caster.vert")
        fragmentShader: S3dShaders.joined("proxies/skinned.frag")
    }
    kind: "depth"
    mayGetEffect: true
    depthEffect: DepthEffect {
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}

        shader: "proxies/pack.frag"
    }
}
