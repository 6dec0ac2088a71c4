import QtQuick
import QtQuick3D
import Shadows3D

// Receivers as the user's camera sees them, with depth in place of colour: see effects/proxies/opaque.frag. It marks the
// models that catch no shadows, by leaving their alpha at 0.
ProxyView {
    followsCamera: true
    culls: cullable
    opaqueMaterial: CustomMaterial {
        property bool catches: true

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: Qt.resolvedUrl("effects/proxies/opaque.frag")
    }
    skinnedMaterial: CustomMaterial {
        property bool catches: true

        // As one that blends, it can be drawn after all glass, which would change its colours.
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.Zero
        depthDrawMode: Material.AlwaysDepthDraw
        vertexShader: Qt.resolvedUrl("effects/proxies/caster.vert")
        fragmentShader: Qt.resolvedUrl("effects/proxies/skinned.frag")
    }
    withItems: false
    kind: "depth"
    depthEffect: Effect {
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/proxies/pack.frag")
            }
        }
    }
}
