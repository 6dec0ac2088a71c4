import QtQuick

// Its one plane faces the camera.
S3dScenePass {
    id: pass

    property S3dHiddenView silhouette
    property S3dRegionUnion depthView
    property S3dRegionUnion coverage
    property bool inFront: false
    property matrix4x4 planes
    property vector2d depths

    function place(): void {
        const parts = shadow.sceneContent.parts;
        const [low, high] = shadow.boundsIn(state.cameraPose.inverted(), true);
        shadow.shownPicture = silhouette.output;
        silhouette.cover(low ? S3dRects.grown(S3dRects.united(effect.sourceRect, state.whole), 2) : Qt.rect(0, 0, 0, 0));
        coverage.area = effect.clipped ? state.whole : Qt.rect(0, 0, 0, 0);
        chooseOthers(parts);
        if (!low)
            return;
        inFront = parts.some(part => part.root);
        const z = inFront ? high.z : low.z, depth = state.projection.times(Qt.vector3d(0, 0, z)).z;
        S3dPreview.assign(pass, { planes: Qt.matrix4x4(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, depth, depth, 2, 2), depths: Qt.vector2d(depth, 1e-4) });
        shadow.paintAt(z);
    }
}
