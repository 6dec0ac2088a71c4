import Shadows3D

// The background's models alone, unlit, for their alpha.
HiddenView {
    id: root

    property alias farLimit: viewpoint.farLimit

    S3dTwins {
        scenery: root.stage.background
        view: root.view
    }

    S3dViewpoint {
        id: viewpoint

        stage: root.stage
        view: root.view
        area: root.area
    }
}
