// qmllint disable unqualified
import QtQuick
import Shadows3D

// The depth of the models that hide a crowd's outlines, or that catch its contact shadows.
OnDemandView {
    id: root

    property S3dViewState viewState
    readonly property S3dSelection selection: S3dSelection {}

    keeps: true
    component: DepthView {
        viewState: root.viewState
        sceneContent: viewState.background
        selection: root.selection
        area: root.area
    }
}
