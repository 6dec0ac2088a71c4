import QtQuick

// Draws a picture of each lower layer, always with the Normal blend mode.
Item {
    id: root

    property S3dShadow effect
    property rect area
    property var below: []
    readonly property bool painting: below.length > 0
    property real layerOpacity: 1

    function place(): void {
        const compositor = effect.layer.compositor;
        compositor.backdrop.area = compositor.whole;
        layerOpacity = S3dPreview.opacityOf(effect.layer.node);
        S3dPreview.assign(root, { below: compositor.members.slice(0, compositor.members.indexOf(effect.layer)) });
        // Qt takes no picture of an item that has no size.
        below.forEach(member => Object.assign(member.item, { width: 1, height: 1 }));
    }

    Component.onCompleted: if (effect) effect.pass = root

    Repeater {
        model: root.below

        ShaderEffectSource {
            required property S3dLayer modelData

            width: sourceRect.width
            height: sourceRect.height
            sourceItem: modelData?.item ?? null
            sourceRect: root.effect.layer?.compositor?.whole ?? Qt.rect(0, 0, 1, 1)
        }
    }
}
