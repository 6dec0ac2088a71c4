import QtQuick
import QtQuick3D
import Shadows3D

// The base of the materials that paint a shadow in the user's scene: see effects/scene/output.glsl.
FillMaterial {
    property ShadowItem shadowItem
    // Times the shadow's own.
    property real s3dStrength: 1
    // The second draw of Multiply, for where there is nothing to multiply with.
    property bool s3dFillsIn: false
    // The #define lines of the derived material.
    property string s3dOptions

    readonly property vector4d s3dPlain: {
        const color = shadowItem.shadow.color;
        return Qt.vector4d(color.r, color.g, color.b, color.a);
    }
    readonly property real s3dOpacity: s3dStrength * shadowItem.opacity * shadowItem.effect.opacity
    readonly property rect s3dWhole: shadowItem.viewState.whole
    // From Qt 6.5.
    readonly property matrix4x4 s3dFog: {
        const fog = (shadowItem.viewState.view as View3D).environment?.["fog"];
        const depth = fog?.enabled && fog.depthEnabled && fog.depthFar > fog.depthNear ? [fog.depthNear, fog.depthFar, fog.depthCurve, fog.density] : [0, 1, 1, 0];
        const height = fog?.enabled && fog.heightEnabled && fog.leastIntenseY !== fog.mostIntenseY ? [fog.leastIntenseY, fog.mostIntenseY, fog.heightCurve, 1] : [0, 1, 1, 0];
        return Qt.matrix4x4([...depth, ...height, 0, 0, 0, 0, 0, 0, 0, 0]).transposed();
    }

    s3dFill: shadowItem.shadow.fill
    // Qt draws a material that names the screen texture before the scene's 2D items.
    s3dDefines: s3dOptions + (shadowItem.inScene?.early ? "\n#if 0\nSCREEN_TEXTURE;\n#endif" : "")
    shadingMode: CustomMaterial.Unshaded
    depthDrawMode: Material.NeverDepthDraw
    sourceBlend: s3dFillsIn ? CustomMaterial.OneMinusDstAlpha : shadowItem.blendMode === ShadowBase.Multiply ? CustomMaterial.DstColor : CustomMaterial.One
    destinationBlend: s3dFillsIn || shadowItem.blendMode === ShadowBase.Add ? CustomMaterial.One : shadowItem.blendMode === ShadowBase.Screen ? CustomMaterial.OneMinusSrcColor : CustomMaterial.OneMinusSrcAlpha
}
