import QtQuick
import Shadows3D

// The texture of the user's own view.
S3dRegion {
    id: root

    property S3dViewState viewState
    property bool active: true
    // `source` must be given a parent item inside the view.
    readonly property S3dTextureSource source: S3dTextureSource {
        s3dSource: root.active ? root.viewState?.view ?? null : null
        s3dStep: S3dDrawOrder.UsersView
    }

    grid: viewState
    span: viewState?.whole ?? Qt.rect(0, 0, 0, 0)
    flipped: source.GraphicsInfo.api === GraphicsInfo.OpenGL
    texture: source
}
