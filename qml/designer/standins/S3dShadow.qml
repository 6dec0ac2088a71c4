import QtQuick
import QtQuick3D

S3dEffect {
    id: effect

    property bool needsLayer: false
    property bool needsFloats: false
    property var casters: []
    property S3dSceneShadow inScene
    readonly property S3dSceneShadow own: S3dSceneShadow {}
    // QML cannot get from a node to its view. But a Texture puts its item into the window, where the view can be found.
    readonly property Component scout: Texture {
        sourceItem: Item {
            width: 1
            height: 1
            Window.onWindowChanged: Qt.callLater(effect.findView, Window.contentItem)
        }
    }

    function findView(item: Item): void {
        const above = S3dPreview.lineage(owner);
        if (!(item instanceof View3D))
            Array.from(item?.children ?? []).forEach(findView);
        else if ((above.includes(item.scene) || above.includes(item.importScene)) && !S3dPreview.compositors.some(each => each.view === item))
            Qt.createComponent("Compositor.qml").createObject(item, { view: item, servesLayers: false });
    }

    function startInScene(compositor: Item, index: int, nodes: var): void {
        if (!inScene)
            stop();
        Object.assign(own, { compositor: compositor, index: index, paints: paints });
        layer = null;
        inScene = own;
        own.prepare(effect, nodes);
        item.parent = compositor;
        live = true;
        pass?.place();
    }

    group: inScene ?? layer
    onLiveChanged: if (!live && inScene) own.overlay.node.parent = null
    onLayerChanged: if (layer) inScene = null
    onCastersChanged: S3dPreview.schedule()
    Component.onCompleted: if (owner && !needsLayer && !S3dPreview.editing && !S3dPreview.lineage(owner).some(each => each.s3dLayer)) scout.createObject(owner)
}
