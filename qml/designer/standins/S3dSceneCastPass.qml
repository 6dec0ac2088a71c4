import QtQuick
import QtQuick3D

S3dCastPass {
    property real formShade: 0
    property var receivers: []
    property S3dRegionUnion depthView
    property S3dCastMask mask
    readonly property S3dSelection maskReceivers: S3dSelection {}
    readonly property S3dSelection meshReceivers: S3dSelection {}
    readonly property S3dSelection depthReceivers: S3dSelection {}
    readonly property S3dSelection coveredReceivers: S3dSelection {}
    property matrix4x4 fromTexels
    property S3dShadowMapPlanner planner

    function place(shadow: S3dSceneShadow, state: S3dViewState): void {
        const lamp = castingLight(state.lamps, light ?? (shadow.owner instanceof Light ? shadow.owner : null));
        const casters = lamp ? shadow.sceneContent.parts.filter(part => part.root || part.node.castsShadows) : [];
        const isChosen = node => receivers.length === 0 || S3dPreview.lineage(node).some(up => receivers.includes(up));
        const receives = part => part.solid && part.node.receivesShadows && isChosen(part.node);
        const lit = casters.length > 0 ? state.background.parts.filter(receives) : [];
        const toonsOf = part => Array.from(part.node.materials).filter(material => material.s3dMasks);
        meshReceivers.choose(state.background, lit);
        mask.offerTo([].concat(...lit.map(toonsOf)), lamp);
        maskReceivers.choose(state.background, lit.filter(part => toonsOf(part).length > 0));
        planner.plan(state, lamp, shadow.sceneContent, casters, lit);
        shadow.paintFirst();
    }

    onReceiversChanged: S3dPreview.schedule()
}
