import QtQuick
import QtQuick3D
import Shadows3D

// Paints a contact shadow on its ground plane, and on the upward faces near that plane.
AmountMaterial {
    id: root

    // From the amount's texels to the scene.
    property matrix4x4 s3dFromBands
    // The depth of the models near the plane, or null; and how far from the plane they catch the shadow.
    property S3dRegion grounds
    property real slab: 0
    // Once true it stays true, so that the shader does not change back and forth.
    property bool s3dOnGrounds: grounds !== null

    readonly property TextureInput s3dOthers: SceneInput {
        id: others

        shadowItem: root.shadowItem
        region: root.grounds
    }
    readonly property vector4d s3dOthersMap: others.map
    readonly property real s3dGroundSlab: grounds ? slab : 0
    readonly property matrix4x4 s3dFromTexels: s3dOnGrounds ? viewState.fromTexels : Qt.matrix4x4()
    readonly property matrix4x4 s3dPose: s3dOnGrounds ? viewState.cameraPose : Qt.matrix4x4()
    // The plane's quad must also lie behind the raised parts of the shadow, as a low camera sees them.
    readonly property rect s3dArea: S3dRects.grown(amount?.area ?? Qt.rect(0, 0, 0, 0), 3 * s3dGroundSlab / s3dFromBands.column(0).length())
    readonly property vector3d s3dGround: shadowItem.shadow.scenePosition
    readonly property vector3d s3dGroundAxis: s3dFromBands.column(0).toVector3d().normalized()

    s3dFollowsCamera: s3dUnderItems || shadowItem.clipped || s3dOnGrounds
    s3dOptions: `#define S3D_CLIPPED ${Number(shadowItem.clipped)}\n#define S3D_ON_GROUNDS ${Number(s3dOnGrounds)}`
    s3dHostShader: Qt.resolvedUrl("effects/inscene/ground.frag")
    vertexShader: Qt.resolvedUrl("effects/inscene/ground.vert")
    onS3dOnGroundsChanged: s3dOnGrounds = true
}
