import QtQuick

QtObject {
    id: effect

    property QtObject owner
    property Item item
    property rect sourceRect
    property bool live: false
    property QtObject layer
    property S3dSceneShadow inScene
    readonly property QtObject group: inScene ?? layer
    property QtObject pass
    property bool above: false
    property bool beneath: false
    property bool blends: false
    property bool ink: false
    property bool needsLayer: false
    property Component follower
    property bool isFollower: false
    property bool needsFloats: false
    property S3dRegion amount
    property int paints: 2
    property var casters: []
    property bool clipped: false
    property real opacity: 1
    property var clipLayers: []
    readonly property S3dSceneShadow own: S3dSceneShadow { paints: effect.paints }
    readonly property Component scout: S3dViewScout {}

    signal outdated

    function shadowOf(_item: Item): QtObject {
        return effect;
    }

    function startInLayer(host: QtObject, index: int, below: var): void {
        if (host !== layer)
            stop();
        layer = host;
        inScene = null;
        if (item)
            Object.assign(item, { parent: host.item, z: above ? index + 1 : index - (beneath ? 1e3 : 1e6) });
        opacity = owner.s3dEffect ? S3dPreview.opacityOf(owner, host.node) : 1;
        live = true;
        if (clipped)
            host.compositor.coverage.area = host.compositor.whole;
        S3dPreview.assign(effect, { clipLayers: clipped ? below : [] });
        pass?.place(below);
    }

    function startInScene(compositor: Item, index: int, sceneNodes: var): void {
        if (!inScene)
            stop();
        Object.assign(own, { compositor, index });
        layer = null;
        inScene = own;
        own.prepare(effect, sceneNodes);
        item.parent = compositor;
        live = true;
        pass?.place(own, compositor);
    }

    function stop(): void {
        clipLayers = [];
        live = false;
        pass = null;
        if (item)
            item.parent = null;
    }

    onLiveChanged: if (!live && inScene) own.overlay.node.parent = null
    onSourceRectChanged: S3dPreview.schedule()
    onClippedChanged: S3dPreview.schedule()
    onCastersChanged: S3dPreview.schedule()
    Component.onCompleted: {
        S3dPreview.schedule();
        if (owner && !needsLayer && !S3dPreview.editing && !S3dPreview.lineage(owner).some(each => each.s3dLayer))
            scout.createObject(owner, { node: owner });
    }
    Component.onDestruction: live = false
}
