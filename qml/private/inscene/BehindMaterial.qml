import QtQuick
import QtQuick3D
import Shadows3D

// Paints a screen shadow just behind its casters.
AmountMaterial {
    id: root

    readonly property SceneSilhouette casters: S3dTypes.narrowed(shadowItem.site)

    readonly property TextureInput s3dCasters: SceneInput {
        shadowItem: root.shadowItem
        region: root.s3dInFront ? root.casters.repainted : null
    }
    readonly property TextureInput s3dDepth: SceneInput {
        shadowItem: root.shadowItem
        region: root.casters?.depth ?? null
    }
    readonly property vector4d s3dCastersMap: casters?.repainted.map ?? Qt.vector4d(0, 0, -1, -1)
    readonly property vector4d s3dDepthMap: casters?.depth?.map ?? Qt.vector4d(0, 0, -1, -1)
    readonly property rect s3dArea: S3dRects.intersected(S3dRects.grown(amount?.area ?? Qt.rect(0, 0, 0, 0), 0.5), s3dWhole)
    readonly property vector4d s3dAxis: shadowItem.lens.axis
    readonly property point s3dOrigin: shadowItem.casters.origin
    readonly property matrix4x4 s3dPlanes: casters?.pass.planes ?? Qt.matrix4x4()
    readonly property vector2d s3dDepths: casters?.pass.depths ?? Qt.vector2d(0, 0)
    readonly property bool s3dInFront: casters?.pass.inFront ?? false
    readonly property bool s3dNormalBlend: shadowItem.blendMode === ShadowBase.Normal

    s3dFollowsCamera: true
    s3dOptions: `#define S3D_CLIPPED ${Number(shadowItem.clipped)}\n#define S3D_BY_DEPTH ${Number(casters?.hasDepth ?? false)}`
    s3dHostShader: Qt.resolvedUrl("effects/inscene/behind.frag")
    vertexShader: S3dShaders.joined("inscene/screenquad.vert")
}
