import QtQuick

// It does the work of both S3dShadow and S3dMaskEffect.
QtObject {
    id: effect

    property QtObject owner
    property Item item
    property rect sourceRect
    property bool live: false
    property QtObject layer
    property QtObject group: layer
    property QtObject pass
    property bool above: false
    property bool beneath: false
    property S3dRegion amount
    property int paints: 2
    property bool clipped: false
    property real opacity: 1
    property var clipLayers: []

    signal outdated

    function start(host: QtObject, index: int, below: var): void {
        if (host !== layer)
            stop();
        layer = host;
        if (item)
            Object.assign(item, { parent: host.item, z: above ? index + 1 : index - (beneath ? 1e3 : 1e6) });
        opacity = owner.s3dEffect ? S3dPreview.opacityOf(owner, host.node) : 1;
        live = true;
        if (clipped)
            host.compositor.coverage.area = host.compositor.whole;
        S3dPreview.assign(effect, { clipLayers: clipped ? below : [] });
        pass?.place(below);
    }

    function stop(): void {
        clipLayers = [];
        live = false;
        pass = null;
        if (item)
            item.parent = null;
    }

    onSourceRectChanged: S3dPreview.schedule()
    onClippedChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.schedule()
    Component.onDestruction: live = false
}
