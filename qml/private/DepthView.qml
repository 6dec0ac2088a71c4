import QtQuick
import QtQuick3D
import Shadows3D

// A TwinView with depth in place of colour.
TwinView {
    id: root

    // Marks the models that catch no shadows, by leaving their alpha at 0.
    property bool receives: false

    bystander: receives ? marker : null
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
