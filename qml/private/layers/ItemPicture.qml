import QtQuick

// The layer effect with which ItemPictures draws an item: see module/compat/itempictures.h.
Item {
    id: root

    property ShaderEffectSource source
    property rect area
    property real gain: 1

    objectName: "Shadows3D picture"

    PicturePass {
        x: root.area.x
        y: root.area.y
        width: root.area.width
        height: root.area.height
        source: root.source
        span: root.source?.sourceRect ?? root.area
        gain: root.gain
    }
}
