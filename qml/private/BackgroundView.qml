import Shadows3D

// The background again as the user's camera sees it, without its sky.
TwinView {
    id: root

    property alias farLimit: viewpoint.farLimit

    scenery: stage.background

    S3dViewpoint {
        id: viewpoint

        stage: root.stage
        view: root.view
        area: root.area
        scenery: root.scenery
    }
}
