import QtQuick
import Shadows3D

// What a material needs for effects/inscene/lookup.glsl. The properties that start with s3dCast are its uniforms, and a
// region among them is a sampler with linear filtering.
QtObject {
    property S3dShadowMapPlanner planner
    property real formShade: 0

    readonly property int tiles: planner.translucentTiles.length > 0 ? 12 : planner.opaqueTiles.length > 1 ? 6 : 1
    readonly property string defines: `#define S3D_CAST_TILES ${Math.min(tiles, 6)}
                                       #define S3D_CAST_TRANSLUCENT ${Number(tiles > 6)}
                                       #define S3D_CAST_SOFT ${Number(planner.soft)}`
    // The names of the uniforms that the shader reads with these defines. It reads s3dCastMask only if it is masked.
    readonly property list<string> uniforms: [
        "s3dCastMap", "s3dCastMapRows", "s3dCastToLight", "s3dCastToNearness", "s3dCastSigmaPerGap", "s3dCastCone",
        "s3dCastFormShade", ...(planner.soft ? ["s3dCastMask", "s3dCastMaskMap"] : []),
        ...Array.from({ length: tiles }, (_, index) => `s3dCastTile${index}`)]

    property S3dRegion s3dCastMap
    property S3dRegion s3dCastMask
    readonly property vector2d s3dCastMapRows: s3dCastMap?.flipped ? Qt.vector2d(-1, s3dCastMap.span.height) : Qt.vector2d(1, 0)
    readonly property vector4d s3dCastMaskMap: s3dCastMask?.map ?? Qt.vector4d(0, 0, 0, 0)
    readonly property matrix4x4 s3dCastToLight: planner.toLight
    readonly property vector3d s3dCastToNearness: planner.toNearness
    readonly property real s3dCastSigmaPerGap: planner.soft ? planner.sigmaPerGap : 0
    readonly property vector2d s3dCastCone: planner.cone
    readonly property real s3dCastFormShade: formShade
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

    function lookupOf(translucent: bool, number: int): matrix4x4 {
        const views = translucent ? planner.translucentTiles : planner.opaqueTiles;
        return (views[number] as S3dTileView)?.lookup ?? Qt.matrix4x4().times(0);
    }
}
