import QtQuick

// Stands in for module/render/paint.h, with the same shader. A ShaderEffect can only blend "over". With less alpha that
// is Add exactly, and Screen exactly for a grey; Multiply is drawn as Normal.
Item {
    id: paint

    property Item source
    property vector4d sourceMap
    property Item coverage
    property vector4d coverageMap
    property Item occluder
    property vector4d occluderMap
    property color tint: "transparent"
    property vector4d channel: Qt.vector4d(0, 0, 0, 1)
    property real image: 0
    property real restore: 0
    property int blendMode: 0

    ShaderEffect {
        readonly property vector4d area: Qt.vector4d(paint.x, paint.y, width, height)
        readonly property Item source: paint.source
        readonly property vector4d sourceMap: paint.sourceMap
        readonly property Item coverage: paint.coverage
        readonly property vector4d coverageMap: paint.coverageMap
        readonly property Item occluder: paint.occluder
        readonly property vector4d occluderMap: paint.occluderMap
        readonly property vector4d tint: {
            const color = paint.tint;
            const hidden = [1, 1, (color.r + color.g + color.b) / 3, 0][paint.blendMode];
            return Qt.vector4d(color.r, color.g, color.b, hidden).times(color.a);
        }
        readonly property vector4d channel: paint.channel
        readonly property real image: paint.image
        readonly property real restore: paint.restore

        anchors.fill: parent
        visible: source !== null
        vertexShader: Qt.resolvedUrl("effects/passes/filter.vert.qsb")
        fragmentShader: Qt.resolvedUrl(`effects/passes/paint${(coverage ? 1 : 0) + (occluder ? 2 : 0)}.frag.qsb`)
    }
}
