import QtQuick
import QtQuick3D

S3dCasterGroup {
    id: shadow

    readonly property QtObject overlay: QtObject {
        readonly property Node node: Node { objectName: "s3dCopy" }
        readonly property bool underItems: false
        property vector2d sorting
    }
    property S3dRegion shownPicture
    property Node owner
    property int index: 0
    property int paints: 2

    // `nodes` are those of the scene.
    function prepare(effect: QtObject, nodes: var): void {
        owner = S3dPreview.ownerOf(effect.owner);
        const isScene = !owner || owner instanceof Light || owner === compositor.view.scene;
        const roots = effect.casters.length > 0 ? effect.casters : [owner];
        sceneContent.take(isScene && effect.casters.length === 0 ? nodes : nodes.filter(node => S3dPreview.lineage(node).some(each => roots.includes(each))));
        setOrigin(isScene ? Qt.vector3d(0, 0, 0) : owner.scenePosition);
        shown = compositor.camera !== null;
        overlay.node.parent = compositor.view.scene;
        effect.opacity = S3dPreview.opacityOf(effect.owner, effect.casters.length > 0 ? null : owner);
    }

    function paintFirst(): void {
        S3dPreview.assign(overlay, { sorting: Qt.vector2d(1e15 - 1e11 * index, 1e10) });
    }

    // `z` is in the camera's space.
    function paintAt(z: real): void {
        const origin = compositor.cameraPose.inverted().times(overlay.node.scenePosition).z, step = 1e-5 * (Math.abs(z) + Math.abs(origin));
        S3dPreview.assign(overlay, { sorting: Qt.vector2d(origin - z + 4 * step * (32 - index), 2 * step / Math.max(paints, 2)) });
    }

    picture: S3dMovedRegion {
        viewState: shadow.viewState
        input: shadow.shownPicture
    }
}
