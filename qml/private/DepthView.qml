import QtQuick
import QtQuick3D
import Shadows3D

// Draws twins of some scenery's models, with depth in place of colour. It has no camera of its own.
HiddenView {
    id: root

    required property S3dScenery scenery
    // Marks the models that catch no shadows, by leaving their alpha at 0.
    property bool receives: false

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
        id: bystander

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: Qt.resolvedUrl("effects/depth/bystander.frag")
    }

    S3dTwins {
        scenery: root.scenery
        view: root.view
        bystander: root.receives ? bystander : null
    }
}
