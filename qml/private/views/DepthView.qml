import QtQuick
import QtQuick3D
import Shadows3D

// A ProxyView with depth in place of colour. It marks the models that catch no shadows, by leaving their alpha at 0.
ProxyView {
    id: root

    bystander: marker
    skinnedMaterial: CustomMaterial {
        property bool catches: true

        cullMode: Material.NoCulling
        // As one that blends, it can be drawn after all glass, which would change its colours.
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.Zero
        depthDrawMode: Material.AlwaysDepthDraw
        vertexShader: Qt.resolvedUrl("effects/depth/caster.vert")
        fragmentShader: Qt.resolvedUrl("effects/depth/skinned.frag")
    }
    withItems: false
    environment.tonemapMode: SceneEnvironment.TonemapModeNone
    environment.effects: Effect {
        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/depth/pack.frag")
            }
        }
    }

    CustomMaterial {
        id: marker

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: Qt.resolvedUrl("effects/depth/bystander.frag")
    }
}
