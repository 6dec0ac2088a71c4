import QtQuick

S3dScenePass {
    id: pass

    property S3dHiddenView surfaces
    property real radius
    property S3dRegionUnion depthView
    property bool unoccluded: true

    function place(): void {
        const high = shadow.boundsIn(state.cameraPose.inverted(), true)[1];
        surfaces.cover(high ? effect.sourceRect : Qt.rect(0, 0, 0, 0));
        chooseOthers(shadow.sceneContent.parts);
        unoccluded = others.nodes.length + others.itemRoots.length === 0;
        depthView.area = others.nodes.length > 0 ? state.padded : Qt.rect(0, 0, 0, 0);
        if (high)
            shadow.paintAt(high.z + 1e-3 * Math.abs(high.z));
    }
}
