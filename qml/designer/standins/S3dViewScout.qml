import QtQuick
import QtQuick3D

// Gives the View3D that shows `node` a compositor if it has none. QML cannot get from a node to its view. But a Texture
// puts its item into the window, where the view can be found.
Texture {
    id: scout

    property Node node

    function findView(item: Item): void {
        const holdsNode = view => S3dPreview.lineage(node).some(up => up === view.scene || up === view.importScene);
        if (!(item instanceof View3D))
            Array.from(item?.children ?? []).forEach(findView);
        else if (holdsNode(item) && !S3dPreview.compositors.some(each => each.view === item))
            Qt.createComponent("Compositor.qml").createObject(item, { view: item, servesLayers: false });
    }

    sourceItem: Item {
        width: 1
        height: 1
        Window.onWindowChanged: Qt.callLater(scout.findView, Window.contentItem)
    }
}
