import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that paint shadows in the user's scene: see effects/inscene/output.glsl.
FillMaterial {
    id: root

    // An item of the view, which holds the sources of the material's textures.
    property Item hostItem
    property S3dCompositor compositor
    property S3dViewState viewState
    property int s3dBlendMode: ShadowBase.Normal
    // Marks the second draw of Multiply, which paints where the background is transparent.
    property bool s3dSecondDraw: false
    // The #define lines of the derived material.
    property string s3dOptions

    readonly property rect s3dWhole: viewState.whole
    // See effects/inscene/items.glsl.
    property bool s3dUnderItems: false
    readonly property TextureInput s3dItems: SceneInput {
        id: items

        host: root.hostItem
        viewState: root.viewState
        region: root.s3dUnderItems ? root.compositor.itemCover.output : null
    }
    readonly property vector4d s3dItemsMap: items.map
    // Set by a material that reads s3dEye or s3dToTexels. In other materials, camera motion then runs no binding.
    property bool s3dFollowsCamera: s3dUnderItems
    readonly property vector3d s3dEye: s3dFollowsCamera ? viewState.eye : Qt.vector3d(0, 0, 0)
    readonly property matrix4x4 s3dToTexels: s3dFollowsCamera ? viewState.toTexels : Qt.matrix4x4()
    // The first column is the depth fog, and the second the height fog. SceneEnvironment has fog from Qt 6.5.
    readonly property matrix4x4 s3dFog: {
        const fog = (viewState.view as View3D).environment?.["fog"];
        const depth = fog?.enabled && fog.depthEnabled && fog.depthFar > fog.depthNear ? [fog.depthNear, fog.depthFar, fog.depthCurve, fog.density] : [0, 1, 1, 0];
        const height = fog?.enabled && fog.heightEnabled && fog.leastIntenseY !== fog.mostIntenseY ? [fog.leastIntenseY, fog.mostIntenseY, fog.heightCurve, 1] : [0, 1, 1, 0];
        return Qt.matrix4x4([...depth, ...height, 0, 0, 0, 0, 0, 0, 0, 0]).transposed();
    }
    readonly property bool s3dFogged: s3dFog.m41 + s3dFog.m42 > 0
    readonly property matrix4x4 s3dToScene: s3dFogged ? s3dToTexels.inverted() : Qt.matrix4x4()
    // Whether the view has no fog, and does nothing to a colour after its materials.
    readonly property bool s3dPlainView: !s3dJoinedAhead && !s3dFogged && s3dTone.m13 === 1 && s3dTone.m23 === 0 && s3dTone.m33 === 0

    s3dDefines: `${s3dOptions}\n#define S3D_UNDER_ITEMS ${Number(s3dUnderItems)}${s3dPlainView ? "\n#define S3D_PLAIN_VIEW" : ""}`
    shadingMode: CustomMaterial.Unshaded
    depthDrawMode: Material.NeverDepthDraw
    sourceBlend: s3dSecondDraw ? CustomMaterial.OneMinusDstAlpha
               : s3dBlendMode === ShadowBase.Multiply ? CustomMaterial.DstColor : CustomMaterial.One
    destinationBlend: s3dSecondDraw || s3dBlendMode === ShadowBase.Add ? CustomMaterial.One
                    : s3dBlendMode === ShadowBase.Screen ? CustomMaterial.OneMinusSrcColor
                    : CustomMaterial.OneMinusSrcAlpha
}
