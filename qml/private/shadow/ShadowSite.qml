import QtQuick
import Shadows3D

// The base of LayerCoverage and SceneSilhouette, the parts that a shadow needs only in a layer, or only in the scene.
Item {
    property S3dShadow effect
    readonly property S3dViewState viewState: effect.group.viewState
    readonly property Compositor compositor: S3dTypes.narrowed(effect.group.compositor)
    property S3dRegion coverage
}
