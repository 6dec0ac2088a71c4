import QtQuick

QtObject {
    property S3dShadow effect
    property S3dHiddenView surfaces
    property real radius
    property S3dRegionUnion depthView
    readonly property S3dSelection others: S3dSelection {}
    readonly property S3dSelection glass: S3dSelection {}
    property S3dRegionUnion glassView
    property real glassLead: 0
    readonly property S3dSelection casters: S3dSelection {}
    property int panes: S3dModelProxies.WithGlass
    property bool unoccluded: true

    function place(shadow: S3dSceneShadow, state: S3dViewState): void {
        const high = shadow.boundsIn(state.toCamera, true)[1];
        surfaces.cover(high ? effect.sourceRect : Qt.rect(0, 0, 0, 0));
        others.chooseAllBut(state.background, shadow.sceneContent.parts);
        unoccluded = others.nodes.length + others.itemRoots.length === 0;
        depthView.area = others.nodes.length > 0 ? state.padded : Qt.rect(0, 0, 0, 0);
        if (high)
            shadow.paintAt(high.z + 1e-3 * Math.abs(high.z));
    }

    Component.onCompleted: if (effect) effect.pass = this
}
