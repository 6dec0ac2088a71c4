import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that look their receivers up in a shadow map: see effects/inscene/lookup.glsl.
SceneMaterial {
    id: root

    property ShadowMap shadowMap
    // The #define lines of the derived material.
    property string s3dReceiverOptions

    readonly property TextureInput s3dCastMap: SceneInput {
        shadowItem: root.shadowItem
        region: root.shadowMap.lookup.s3dCastMap
    }
    readonly property TextureInput s3dCastMask: SceneInput {
        shadowItem: root.shadowItem
        region: root.shadowMap.lookup.s3dCastMask
    }
    readonly property matrix4x4 s3dCastToLight: shadowMap.lookup.s3dCastToLight
    readonly property vector4d s3dCastSetup: shadowMap.lookup.s3dCastSetup
    readonly property vector4d s3dCastCone: shadowMap.lookup.s3dCastCone
    readonly property matrix4x4 s3dCastTile0: shadowMap.lookup.s3dCastTile0
    readonly property matrix4x4 s3dCastTile1: shadowMap.lookup.s3dCastTile1
    readonly property matrix4x4 s3dCastTile2: shadowMap.lookup.s3dCastTile2
    readonly property matrix4x4 s3dCastTile3: shadowMap.lookup.s3dCastTile3
    readonly property matrix4x4 s3dCastTile4: shadowMap.lookup.s3dCastTile4
    readonly property matrix4x4 s3dCastTile5: shadowMap.lookup.s3dCastTile5
    readonly property matrix4x4 s3dCastTile6: shadowMap.lookup.s3dCastTile6
    readonly property matrix4x4 s3dCastTile7: shadowMap.lookup.s3dCastTile7
    readonly property matrix4x4 s3dCastTile8: shadowMap.lookup.s3dCastTile8
    readonly property matrix4x4 s3dCastTile9: shadowMap.lookup.s3dCastTile9
    readonly property matrix4x4 s3dCastTile10: shadowMap.lookup.s3dCastTile10
    readonly property matrix4x4 s3dCastTile11: shadowMap.lookup.s3dCastTile11

    shadowItem: shadowMap.shadowItem
    s3dOptions: `${shadowMap.lookup.defines}\n#define S3D_CAST_MASKED 1\n${s3dReceiverOptions}`
}
