import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that look their receivers up in a shadow map: see effects/inscene/shadowmap.glsl.
SceneMaterial {
    id: root

    property ShadowMap shadowMap
    // The #define lines of the derived material.
    property string s3dReceiverOptions

    readonly property TextureInput s3dShadowMap: SceneInput {
        shadowItem: root.shadowItem
        region: root.shadowMap.output
    }
    readonly property TextureInput s3dEdges: SceneInput {
        shadowItem: root.shadowItem
        region: root.shadowMap.edges
        own.minFilter: Texture.Nearest
        own.magFilter: Texture.Nearest
    }
    readonly property vector2d s3dShadowMapRows: shadowMap.output?.flipped ? Qt.vector2d(-1, shadowMap.output.span.height) : Qt.vector2d(1, 0)
    readonly property vector4d s3dEdgesMap: shadowMap.edges?.map ?? Qt.vector4d(0, 0, 0, 0)
    readonly property matrix4x4 s3dToLight: shadowMap.pass.toLight
    readonly property vector3d s3dToNearness: shadowMap.pass.toNearness
    readonly property real s3dSigmaPerGap: shadowMap.sigmaPerGap
    readonly property vector2d s3dCone: shadowMap.pass.cone
    readonly property real s3dFormShade: shadowMap.pass.formShade
    readonly property matrix4x4 s3dTile0: shadowMap.lookup(false, 0)
    readonly property matrix4x4 s3dTile1: shadowMap.lookup(false, 1)
    readonly property matrix4x4 s3dTile2: shadowMap.lookup(false, 2)
    readonly property matrix4x4 s3dTile3: shadowMap.lookup(false, 3)
    readonly property matrix4x4 s3dTile4: shadowMap.lookup(false, 4)
    readonly property matrix4x4 s3dTile5: shadowMap.lookup(false, 5)
    readonly property matrix4x4 s3dTile6: shadowMap.lookup(true, 0)
    readonly property matrix4x4 s3dTile7: shadowMap.lookup(true, 1)
    readonly property matrix4x4 s3dTile8: shadowMap.lookup(true, 2)
    readonly property matrix4x4 s3dTile9: shadowMap.lookup(true, 3)
    readonly property matrix4x4 s3dTile10: shadowMap.lookup(true, 4)
    readonly property matrix4x4 s3dTile11: shadowMap.lookup(true, 5)

    shadowItem: shadowMap.shadowItem
    s3dOptions: `${shadowMap.options}\n${s3dReceiverOptions}`
}
