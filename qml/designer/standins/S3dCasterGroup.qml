import QtQuick

// The base of S3dLayer and S3dSceneShadow.
QtObject {
    property Item compositor
    readonly property S3dViewState viewState: compositor as S3dViewState
    readonly property S3dSceneContent sceneContent: S3dSceneContent {}
    property S3dRegion picture
    property S3dRegion silhouette: picture
    property real solidAlpha: 1
    property S3dSceneContent measured: sceneContent
    property bool shown: false
    property vector3d centre
    readonly property vector3d seenAt: compositor?.toTexels.times(centre) ?? centre
    readonly property point origin: Qt.point(seenAt.x, seenAt.y)
    readonly property real unitScale: compositor?.scaleAt(centre) ?? 0
    readonly property int revision: measured?.revision ?? 0

    // The box of `measured`. A model of unknown size adds a cube at `centre`: a point if `tight`, else the view's size.
    function boundsIn(transform: matrix4x4, tight: bool): var {
        if (!shown)
            return [];
        const half = tight ? 0 : Math.max(compositor.width, compositor.height) / 2 / (unitScale || 1);
        const reach = Qt.vector3d(half, half, half);
        const cube = { low: centre.minus(reach), high: centre.plus(reach), transform: Qt.matrix4x4() };
        const unbounded = measured.parts.some(part => part.unbounded);
        return measured.boundsOf(unbounded ? [...measured.parts, cube] : measured.parts, transform);
    }
}
