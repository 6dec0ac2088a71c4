// qmllint disable unqualified
import QtQuick
import Shadows3D

// The depth of the glass that may lie in front of an outline's lines.
OnDemandView {
    id: root

    property S3dViewState viewState
    property S3dSelection selection: S3dSelection {}

    keeps: true
    component: OutlineView {
        viewState: root.viewState
        sceneContent: viewState.background
        selection: root.selection
        panes: S3dModelProxies.OnlyGlass
        area: root.area
    }
}
