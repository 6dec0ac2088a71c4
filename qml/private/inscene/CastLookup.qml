import QtQuick
import Shadows3D

// What a material needs for effects/inscene/lookup.glsl. The properties that start with s3dCast are its uniforms, and a
// region among them is a sampler with linear filtering.
QtObject {
    property S3dShadowMapPlanner planner
    property real formShade: 0

    readonly property bool translucent: planner.translucentTiles.length > 0
    readonly property bool tiled: translucent || planner.opaqueTiles.length > 1
    readonly property string defines: `#define S3D_CAST_LAMP ${Number(planner.perspective)}
                                       #define S3D_CAST_TILED ${Number(tiled)}
                                       #define S3D_CAST_TRANSLUCENT ${Number(translucent)}
                                       #define S3D_CAST_SOFT ${Number(planner.soft)}`
    // The names of the uniforms that the shader reads with these defines. It reads s3dCastMask only if it is masked.
    readonly property list<string> uniforms: {
        const count = !tiled ? 1 : planner.perspective ? 6 : 4;
        const tilesFrom = first => Array.from({ length: count }, (_, index) => `s3dCastTile${first + index}`);
        return ["s3dCastMap", "s3dCastToLight", "s3dCastSetup", ...(planner.soft ? ["s3dCastMask"] : []),
                ...(planner.soft || planner.perspective ? ["s3dCastCone"] : []),
                ...tilesFrom(0), ...(translucent ? tilesFrom(6) : [])];
    }

    property S3dRegion s3dCastMap
    property S3dRegion s3dCastMask
    readonly property matrix4x4 s3dCastToLight: planner.toLight
    readonly property vector4d s3dCastSetup: Qt.vector4d(planner.toNearness.x, planner.toNearness.y,
                                                         planner.soft ? planner.sigmaPerGap : 0, formShade)
    // The cosines of half a spot light's outer and inner cone angles, and the share of the mask that the view covers.
    readonly property vector4d s3dCastCone: Qt.vector4d(planner.cone.x, planner.cone.y, planner.maskShare.x, planner.maskShare.y)
    readonly property matrix4x4 s3dCastTile0: lookupOf(false, 0)
    readonly property matrix4x4 s3dCastTile1: lookupOf(false, 1)
    readonly property matrix4x4 s3dCastTile2: lookupOf(false, 2)
    readonly property matrix4x4 s3dCastTile3: lookupOf(false, 3)
    readonly property matrix4x4 s3dCastTile4: lookupOf(false, 4)
    readonly property matrix4x4 s3dCastTile5: lookupOf(false, 5)
    readonly property matrix4x4 s3dCastTile6: lookupOf(true, 0)
    readonly property matrix4x4 s3dCastTile7: lookupOf(true, 1)
    readonly property matrix4x4 s3dCastTile8: lookupOf(true, 2)
    readonly property matrix4x4 s3dCastTile9: lookupOf(true, 3)
    readonly property matrix4x4 s3dCastTile10: lookupOf(true, 4)
    readonly property matrix4x4 s3dCastTile11: lookupOf(true, 5)

    function lookupOf(ofTranslucent: bool, number: int): matrix4x4 {
        const views = ofTranslucent ? planner.translucentTiles : planner.opaqueTiles;
        return (views[number] as S3dTileView)?.lookup ?? Qt.matrix4x4().times(0);
    }
}
