import QtQuick
import Shadows3D

// One pass of effects/passes, drawn as part of an OffscreenGroup or, as a Filter, into a texture of its own.
ShaderEffect {
    id: pass

    property string shader
    // The range of the shader's `position` over the pass: x, y, width and height, in texels.
    property vector4d area

    blending: false
    vertexShader: Qt.resolvedUrl("effects/passes/filter.vert.qsb")
    fragmentShader: Qt.resolvedUrl(`effects/passes/${shader}.frag.qsb`)

    onFragmentShaderChanged: S3dTextures.keepShadersOf(pass)
    onWindowChanged: S3dTextures.keepShadersOf(pass)
}
