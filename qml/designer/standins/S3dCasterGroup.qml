import QtQuick

// The base of S3dLayer and S3dSceneShadow.
QtObject {
    property Item compositor
    readonly property S3dViewState viewState: compositor as S3dViewState
    readonly property S3dSceneContent sceneContent: S3dSceneContent {}
    property S3dRegion picture
    property S3dRegion silhouette: picture
    property real solidAlpha: 1
    // What boundsIn() measures, and the middle of that if it is unbounded.
    property S3dSceneContent measured: sceneContent
    property vector3d centre
    property bool shown: false
    property point origin
    property real unitScale: 0
    readonly property int revision: measured?.revision ?? 0

    function boundsIn(transform: matrix4x4, tight: bool): var {
        return shown ? measured.boundsIn(transform, tight ? 0 : Math.max(compositor.width, compositor.height) / 2 / (unitScale || 1), centre) : [];
    }

    function setOrigin(point: vector3d): void {
        const seen = compositor.toTexels.times(point);
        centre = point;
        origin = Qt.point(seen.x, seen.y);
        unitScale = compositor.scaleAt(point);
    }
}
