import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that paint a shadow in the user's scene: see effects/inscene/output.glsl.
FillMaterial {
    id: root

    property ShadowItem shadowItem
    property real s3dStrength: 1
    // Marks the second draw of Multiply, which paints where the background is transparent.
    property bool s3dSecondDraw: false
    // The #define lines of the derived material.
    property string s3dOptions

    property vector4d s3dPlain: {
        const color = shadowItem.shadow.color;
        return Qt.vector4d(color.r, color.g, color.b, color.a);
    }
    readonly property real s3dOpacity: s3dStrength * shadowItem.opacity * shadowItem.effect.opacity
    readonly property rect s3dWhole: shadowItem.viewState.whole
    // See effects/inscene/items.glsl.
    readonly property bool s3dUnderItems: shadowItem.effect.inScene?.overlay.underItems ?? false
    readonly property TextureInput s3dItems: SceneInput {
        id: items

        shadowItem: root.shadowItem
        region: root.s3dUnderItems ? (root.shadowItem.casters.compositor as S3dCompositor).itemCover.output : null
    }
    readonly property vector4d s3dItemsMap: items.map
    // Set by a material that reads s3dEye or s3dToTexels. In other materials, camera motion then runs no binding.
    property bool s3dFollowsCamera: s3dUnderItems
    readonly property vector3d s3dEye: s3dFollowsCamera ? shadowItem.viewState.eye : Qt.vector3d(0, 0, 0)
    readonly property matrix4x4 s3dToTexels: s3dFollowsCamera ? shadowItem.viewState.toTexels : Qt.matrix4x4()
    // The first column is the depth fog, and the second the height fog. SceneEnvironment has fog from Qt 6.5.
    readonly property matrix4x4 s3dFog: {
        const fog = (shadowItem.viewState.view as View3D).environment?.["fog"];
        const depth = fog?.enabled && fog.depthEnabled && fog.depthFar > fog.depthNear ? [fog.depthNear, fog.depthFar, fog.depthCurve, fog.density] : [0, 1, 1, 0];
        const height = fog?.enabled && fog.heightEnabled && fog.leastIntenseY !== fog.mostIntenseY ? [fog.leastIntenseY, fog.mostIntenseY, fog.heightCurve, 1] : [0, 1, 1, 0];
        return Qt.matrix4x4([...depth, ...height, 0, 0, 0, 0, 0, 0, 0, 0]).transposed();
    }
    readonly property bool s3dFogged: s3dFog.m41 + s3dFog.m42 > 0
    // Whether the view has no fog, and does nothing to a colour after its materials.
    readonly property bool s3dPlainView: !s3dJoinedAhead && !s3dFogged && s3dTone.m13 === 1 && s3dTone.m23 === 0 && s3dTone.m33 === 0

    s3dFill: shadowItem.shadow.fill
    s3dDefines: `${s3dOptions}\n#define S3D_UNDER_ITEMS ${Number(s3dUnderItems)}${s3dPlainView ? "\n#define S3D_PLAIN_VIEW" : ""}`
    shadingMode: CustomMaterial.Unshaded
    depthDrawMode: Material.NeverDepthDraw
    sourceBlend: s3dSecondDraw ? CustomMaterial.OneMinusDstAlpha
               : shadowItem.blendMode === ShadowBase.Multiply ? CustomMaterial.DstColor : CustomMaterial.One
    destinationBlend: s3dSecondDraw || shadowItem.blendMode === ShadowBase.Add ? CustomMaterial.One
                    : shadowItem.blendMode === ShadowBase.Screen ? CustomMaterial.OneMinusSrcColor
                    : CustomMaterial.OneMinusSrcAlpha
}
