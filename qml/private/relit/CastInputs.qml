import QtQuick
import QtQuick3D
import Shadows3D

// What the copies of materials need of a cast shadow, beside its map's lookup: see module/relit/castsource.h. All copies
// share the two TextureInputs.
QtObject {
    id: root

    property ShadowItem shadowItem
    property CastLookup lookup
    property bool hasColor: false
    property bool overpaints: false
    readonly property int blendMode: shadowItem.blendMode
    readonly property QtObject fill: shadowItem.shadow.fill

    // S3dSceneCastPass sets these two uniforms.
    property real s3dCastOpacity
    property matrix4x4 s3dCastTwin
    readonly property vector4d s3dCastColor: {
        const color = shadowItem.shadow.color;
        return Qt.vector4d(color.r, color.g, color.b, color.a);
    }
    readonly property matrix4x4 s3dCastTone: tone.matrix
    readonly property TextureInput s3dCastMap: map
    readonly property TextureInput s3dCastMask: mask

    // A TextureInput needs a material above it, which brings its Texture into the scene. This one draws nothing. If the
    // inputs belonged to a copy, Qt would send that copy's pointer events to the items behind them.
    readonly property Material holder: CustomMaterial {
        parent: root.shadowItem.effect.inScene?.overlay.node ?? null

        SceneInput {
            id: map

            shadowItem: root.shadowItem
            region: root.lookup.s3dCastMap
        }

        SceneInput {
            id: mask

            shadowItem: root.shadowItem
            region: root.lookup.s3dCastMask
        }

        S3dViewFinder {
            id: finder
        }

        ToneCurve {
            id: tone

            finder: finder
        }
    }
}
