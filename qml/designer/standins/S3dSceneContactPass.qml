import QtQuick

// The shadow lies on its plane alone.
QtObject {
    property S3dShadow effect
    readonly property matrix4x4 toGround: effect?.owner.sceneTransform.inverted() ?? Qt.matrix4x4()
    property real range
    property real softness
    property S3dRegionUnion depthView
    readonly property real slab: 0
    readonly property S3dSelection grounds: S3dSelection {}
    readonly property S3dSelection casters: S3dSelection {}
    readonly property S3dSelection others: S3dSelection {}
    readonly property S3dSceneContent above: S3dSceneContent {}

    function place(shadow: S3dSceneShadow, state: S3dViewState): void {
        const heightOf = part => above.boundsOf([part], toGround)[1].y;
        const isAbove = part => heightOf(part) > 2e-6 * part.transform.times(part.high).length();
        const parts = shadow.sceneContent.parts.filter(isAbove);
        above.take(parts.map(part => part.node));
        shadow.measured = above;
        casters.choose(shadow.sceneContent, parts);
        others.chooseAllBut(state.background, parts);
        shadow.paintFirst();
    }

    onToGroundChanged: S3dPreview.schedule()
    Component.onCompleted: if (effect) effect.pass = this
}
