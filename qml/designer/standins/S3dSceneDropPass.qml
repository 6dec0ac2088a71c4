import QtQuick

// The shadow lies in a single plane, which faces the camera.
QtObject {
    property S3dShadow effect
    readonly property S3dSelection casters: null
    property S3dHiddenView silhouette
    property S3dRegionUnion depthView
    property S3dRegionUnion coverage
    readonly property S3dSelection others: S3dSelection {}
    readonly property S3dSelection shown: S3dSelection {}
    property S3dRegionUnion shownView
    property bool inFront: false
    readonly property matrix4x4 planes: Qt.matrix4x4(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, depths.x, depths.x, 2, 2)
    property vector2d depths

    function place(shadow: S3dSceneShadow, state: S3dViewState): void {
        const [low, high] = shadow.boundsIn(state.toCamera, true);
        shadow.shownPicture = silhouette.output;
        const needed = S3dRects.grown(S3dRects.united(effect.sourceRect, state.whole), 2);
        silhouette.cover(low ? needed : Qt.rect(0, 0, 0, 0));
        coverage.area = effect.clipped ? state.whole : Qt.rect(0, 0, 0, 0);
        others.chooseAllBut(state.background, shadow.sceneContent.parts);
        if (!low)
            return;
        inFront = shadow.sceneContent.parts.some(part => part.root);
        const z = inFront ? high.z : low.z;
        S3dPreview.assign(this, { depths: Qt.vector2d(state.projection.times(Qt.vector3d(0, 0, z)).z, 1e-4) });
        shadow.paintAt(z);
    }

    Component.onCompleted: if (effect) effect.pass = this
}
