import QtQuick
import QtQuick3D

QtObject {
    property var nodes: []
    property Component depthView
    // Maps each S3dSceneContent to its depth view.
    property var views: new Map()
    readonly property Component selection: S3dSelection {}

    function holds(node: Node): bool {
        return nodes.length === 0 || S3dPreview.lineage(node).some(each => nodes.includes(each));
    }

    function depthOf(content: S3dSceneContent): S3dRegionUnion {
        if (!views.has(content))
            views.set(content, depthView.createObject(null, { sceneContent: content, catchers: selection.createObject(this) }));
        views.get(content).catchers.choose(content, content.parts.filter(part => holds(part.node)));
        return views.get(content);
    }

    onNodesChanged: S3dPreview.schedule()
}
