import QtQuick

// Draws a picture of each lower layer, always with the Normal blend mode.
Item {
    id: root

    property S3dShadow effect
    property rect area
    property var below: []
    readonly property bool painting: below.length > 0

    function place(): void {
        const compositor = effect.layer.compositor;
        compositor.backdrop.area = compositor.whole;
        S3dPreview.assign(root, { below: compositor.members.slice(0, compositor.members.indexOf(effect.layer)) });
    }

    Component.onCompleted: if (effect) effect.pass = root

    Repeater {
        model: root.below

        ShaderEffectSource {
            required property S3dLayer modelData

            width: sourceRect.width
            height: sourceRect.height
            opacity: modelData?.fade ?? 1
            sourceItem: modelData?.item ?? null
            sourceRect: root.effect.layer?.compositor?.whole ?? Qt.rect(0, 0, 1, 1)
        }
    }
}
