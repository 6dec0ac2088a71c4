import QtQuick
import Shadows3D

// A region for a material in the user's scene. Set `shadowItem`, or else the two properties after it.
RegionInput {
    property ShadowItem shadowItem
    property Item host: shadowItem
    property S3dViewState viewState: shadowItem.viewState

    textureSource.parent: host
    textureSource.s3dStep: S3dDrawOrder.Amounts
    textureSource.s3dAudience: viewState.view
}
