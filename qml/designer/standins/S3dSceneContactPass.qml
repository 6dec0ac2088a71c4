import QtQuick

S3dScenePass {
    property matrix4x4 toGround
    readonly property S3dSelection casters: S3dSelection {}
    readonly property S3dSceneContent above: S3dSceneContent {}

    onToGroundChanged: S3dPreview.schedule()

    function place(): void {
        const content = shadow.sceneContent;
        const parts = content.parts.filter(part => content.boundsOf([part], toGround)[1].y > 2e-6 * part.transform.times(part.high).length());
        above.take(parts.map(part => part.node));
        shadow.measured = above;
        casters.choose(content, parts);
        chooseOthers(parts);
        shadow.paintFirst();
    }
}
