import QtQuick

// A picture of each lower layer, which is blended as Normal.
Item {
    id: root

    property S3dShadowEffect effect
    property rect area
    property var below: []
    readonly property bool painting: below.length > 0
    property real layerOpacity: 1

    Connections {
        function onPlacing(): void {
            const compositor = root.effect.layer.compositor;
            compositor.backdrop.area = compositor.whole;
            root.layerOpacity = S3dPreview.opacityOf(root.effect.layer.node);
            S3dPreview.assign(root, { below: compositor.members.slice(0, compositor.members.indexOf(root.effect.layer)) });
            // Qt pictures no item that has no size.
            for (const member of root.below)
                Object.assign(member.item, { width: 1, height: 1 });
        }

        target: root.effect
    }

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
