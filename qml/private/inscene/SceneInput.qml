import Shadows3D

RegionInput {
    property ShadowItem shadowItem

    textureSource.parent: shadowItem
    textureSource.s3dStep: S3dDrawOrder.Amounts
    textureSource.s3dAudience: shadowItem.viewState.view
}
