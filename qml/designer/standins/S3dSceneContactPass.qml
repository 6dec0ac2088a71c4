import QtQuick

QtObject {
    property S3dShadow effect
    property matrix4x4 toGround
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
