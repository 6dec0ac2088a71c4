import QtQuick

// One pass of effects/passes, drawn as part of a OffscreenGroup or, as a Filter, into a texture of its own.
ShaderEffect {
    property string shader
    // What the shader takes for the piece's place.
    property vector4d area: Qt.vector4d(x, y, width, height)

    vertexShader: Qt.resolvedUrl("effects/passes/filter.vert.qsb")
    fragmentShader: Qt.resolvedUrl(`effects/passes/${shader}.frag.qsb`)
}
