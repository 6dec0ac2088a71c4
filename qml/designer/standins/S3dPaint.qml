import QtQuick

// A ShaderEffect can only blend "over". Painting with less alpha gives Add exactly, and Screen exactly for a grey.
// Multiply is drawn as Normal, and erasing is never asked for.
ShaderPass {
    property S3dRegion region
    property S3dRegion within
    property S3dRegion behind
    property rect unmasked
    property bool tinted: false
    property color color
    property int blendMode: 0
    property Item caster
    property var look

    readonly property rect paintedArea: region?.grid ? S3dRects.intersected(region.area, region.grid.whole)
                                                    : Qt.rect(0, 0, 0, 0)
    readonly property Item source: region?.texture ?? null
    readonly property vector4d sourceMap: region?.map ?? area
    readonly property Item coverage: within?.texture ?? null
    readonly property vector4d coverageMap: within?.map ?? area
    readonly property Item occluder: behind?.texture ?? null
    readonly property vector4d occluderMap: behind?.map ?? area
    readonly property real alpha: [1, 1, (color.r + color.g + color.b) / 3, 0][blendMode] ?? 0
    readonly property vector4d tint: Qt.vector4d(color.r, color.g, color.b, alpha).times(tinted ? color.a : 0)
    readonly property vector4d channel: region?.channel ?? area
    readonly property real image: Number(!tinted)
    readonly property real restore: Number(blendMode === 0)

    shader: `paint${(coverage ? 1 : 0) + (occluder ? 2 : 0)}`
    area: Qt.vector4d(x, y, width, height)
    x: Math.floor(paintedArea.x)
    y: Math.floor(paintedArea.y)
    width: Math.ceil(paintedArea.right) - x
    height: Math.ceil(paintedArea.bottom) - y
    visible: source !== null
    blending: true
}
