import QtQuick
import QtQuick3D
import Shadows3D

// An effect of one pass, which packs Qt's depth texture into a hidden view's colour.
Effect {
    id: root

    // A path under effects/.
    property string shader

    passes: Pass {
        shaders: Shader {
            stage: Shader.Fragment
            shader: S3dShaders.joined(root.shader)
        }
    }
}
