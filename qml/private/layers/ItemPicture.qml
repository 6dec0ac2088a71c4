import QtQuick

// The layer effect with which ItemPictures draws an item: see module/compat/itempictures.h.
Item {
    id: root

    property ShaderEffectSource source
    property rect area
    property real gain: 1
    readonly property Item original: source?.sourceItem ?? null

    objectName: "Shadows3D picture"

    ShaderEffect {
        readonly property Item source: root.source
        readonly property rect span: root.source?.sourceRect ?? root.area
        readonly property vector4d sourceMap: Qt.vector4d(width / span.width, height / span.height, (x - span.x) / span.width, (y - span.y) / span.height)
        readonly property real gain: root.gain

        x: root.area.x
        y: root.area.y
        width: root.area.width
        height: root.area.height
        fragmentShader: Qt.resolvedUrl("effects/passes/picture.frag.qsb")
    }
}
