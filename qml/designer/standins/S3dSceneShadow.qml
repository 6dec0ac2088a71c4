import QtQuick
import QtQuick3D

S3dCasterGroup {
    id: shadow

    readonly property QtObject overlay: QtObject {
        readonly property Node node: Node { objectName: S3dPreview.mark }
        readonly property bool underItems: false
        property vector2d sorting
    }
    property S3dRegion shownPicture
    property Node owner
    property int index: 0
    property int paints: 2

    function prepare(effect: QtObject, sceneNodes: var): void {
        owner = S3dPreview.ownerOf(effect.owner);
        const isScene = !owner || owner instanceof Light || owner === compositor.view.scene;
        const roots = effect.casters.length > 0 ? effect.casters : [owner];
        const casts = node => S3dPreview.lineage(node).some(each => roots.includes(each));
        const nodes = isScene && effect.casters.length === 0 ? sceneNodes : sceneNodes.filter(casts);
        sceneContent.takesHidden = !effect.ink;
        sceneContent.take(nodes.filter(S3dPreview.casts));
        centre = isScene ? Qt.vector3d(0, 0, 0) : owner.scenePosition;
        shown = compositor.camera !== null;
        overlay.node.parent = compositor.view.scene;
        effect.opacity = S3dPreview.opacityOf(effect.owner, effect.casters.length > 0 ? null : owner);
    }

    function paintFirst(): void {
        S3dPreview.assign(overlay, { sorting: Qt.vector2d(1e15 - 1e11 * index, 1e10) });
    }

    // `z` is in the camera's space.
    function paintAt(z: real): void {
        const overlayZ = compositor.toCamera.times(overlay.node.scenePosition).z;
        const step = 1e-5 * (Math.abs(z) + Math.abs(overlayZ));
        const sorting = Qt.vector2d(overlayZ - z + 4 * step * (32 - index), 2 * step / Math.max(paints, 2));
        S3dPreview.assign(overlay, { sorting });
    }

    picture: S3dMovedRegion {
        grid: shadow.viewState
        input: shadow.shownPicture
    }
}
