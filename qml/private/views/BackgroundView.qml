import Shadows3D

// The background again as the user's camera sees it, without its sky.
ProxyView {
    id: root

    property alias farLimit: viewpoint.farLimit

    sceneContent: compositor.background

    S3dCameraProxy {
        id: viewpoint

        compositor: root.compositor
        view: root.view
        area: root.area
        sceneContent: root.sceneContent
    }
}
