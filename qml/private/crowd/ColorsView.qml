// qmllint disable unqualified
import QtQuick
import Shadows3D

// The base colours of the casters of a crowd's tinted outlines.
OnDemandView {
    id: root

    property S3dViewState viewState
    readonly property S3dSelection selection: S3dSelection {}

    keeps: true
    component: InkColorView {
        viewState: root.viewState
        sceneContent: viewState.background
        selection: root.selection
        area: root.area
    }
}
