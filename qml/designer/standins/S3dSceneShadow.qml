import QtQuick
import QtQuick3D

S3dCasterGroup {
    id: shadow

    readonly property S3dSceneContent sceneContent: S3dSceneContent {}
    readonly property Node overlay: Node { objectName: "s3dCopy" }
    property vector2d sorting
    readonly property bool underItems: false
    property Node owner
    property int turn: 0

    signal placing

    function isLook(node: Node): bool {
        const held = Array.from(node.children).filter(child => child instanceof Node && child.objectName !== overlay.objectName);
        return !(node instanceof Model || node instanceof Light || node instanceof Camera) && !Array.from(node.resources).some(each => each instanceof Item) && held.every(isLook) && (held.length > 0 || !!node.s3dEffect);
    }

    // `nodes` are those of the scene.
    function prepare(effect: QtObject, nodes: var): void {
        owner = S3dPreview.lineage(effect.owner).slice(1).find(node => !isLook(node)) ?? null;
        const isScene = !owner || owner instanceof Light || owner === compositor.view.scene;
        const roots = effect.casters.length > 0 ? effect.casters : [owner];
        sceneContent.take(isScene && effect.casters.length === 0 ? nodes : nodes.filter(node => S3dPreview.lineage(node).some(each => roots.includes(each))));
        setOrigin(isScene ? Qt.vector3d(0, 0, 0) : owner.scenePosition);
        shown = compositor.camera !== null;
        overlay.parent = compositor.view.scene;
        effect.opacity = S3dPreview.opacityOf(effect.owner, effect.casters.length > 0 ? null : owner);
    }

    function paintFirst(): void {
        S3dPreview.assign(shadow, { sorting: Qt.vector2d(1e15 - 1e11 * turn, 1e10) });
    }

    measured: sceneContent
}
