import QtQuick
import QtQuick3D
import Shadows3D

// The base of every material that paints a ShadowFill: a host. A host sets s3dHostShader and s3dFill, and never
// fragmentShader. Its vertex shader, shading mode, blending and own uniforms are as on any CustomMaterial.
//
// The host's fragment shader may #include files, by paths relative to itself. From effects/materials:
//
//   shade.glsl     required. vec4 s3dShade(ShadowPoint p, vec4 color) is the fill over color x p.amount, or just that
//                  colour with no fill. `color` is straight sRGB, the result premultiplied sRGB. Pass the colour as a
//                  vector4d, since Qt converts a color uniform. s3dShade takes derivatives: call it outside any
//                  branch, and before any discard.
//                  s3dScreenPoint(amount, pixel, origin) makes the point of a screen shadow, whose Object and World
//                  spaces are in px. `origin` is the layer's, in the same px as `pixel`.
//   surface.glsl   s3dSurfacePoint(...) makes the point of a mesh, and s3dPixel(worldPosition) is its `pixel`: logical
//                  px from the camera's axis, x right and y down, the same whether or not the view is cropped.
//   color.glsl     exact colours. An unshaded host writes FRAGCOLOR = s3dUnshadedOutput(premultiplied), and a shaded
//                  host COLOR_SUM = s3dShadedOutput(s3dLightFor(s3dDecode(straight)), alpha). Both blend with One,
//                  OneMinusSrcAlpha.
//   lights.glsl    shaded hosts only: shadow maps and fog. Qt gives an unshaded material neither.
//
// S3D_HAS_FILL is 0 or 1. Give the host's own GLSL functions and globals the prefix s3d, to leave all other names to
// the fill.
CustomMaterial {
    id: material

    property url s3dHostShader // absolute; must be the first property, since FillBinder::hostNames() starts here
    property string s3dDefines // GLSL that goes before the host shader
    property ShadowFill s3dFill
    property bool s3dIsSurface: false

    readonly property matrix4x4 s3dValues0: binder.values0
    readonly property matrix4x4 s3dValues1: binder.values1
    readonly property matrix4x4 s3dValues2: binder.values2
    readonly property matrix4x4 s3dValues3: binder.values3
    // Qt declares a sampler for every TextureInput, even if disabled, and Direct3D and Metal have only 16. A sampler
    // that the shader does not read is therefore null. Qt reads these properties again whenever the shader changes.
    readonly property TextureInput s3dTexture0: slot0.enabled ? slot0 : null
    readonly property TextureInput s3dTexture1: slot1.enabled ? slot1 : null
    readonly property TextureInput s3dTexture2: slot2.enabled ? slot2 : null
    readonly property TextureInput s3dTexture3: slot3.enabled ? slot3 : null

    readonly property Item s3dWindowRoot: finder.windowRoot
    // True in Design Studio, where shaders are joined at build time and so must include every option.
    property bool s3dJoinedAhead: binder.joinedAhead

    // xy: fragments per px. zw: the view's size in fragments if it is drawn straight into the window, else 0.
    readonly property vector4d s3dView: {
        const view = finder.view as View3D;
        const [x, y] = [finder.densities.width, finder.densities.height];
        if (view && view.renderMode !== View3D.Offscreen)
            return Qt.vector4d(x, y, view.width * x, view.height * y);
        const environment = view?.environment;
        const quality = environment?.antialiasingQuality;
        const supersampling = environment?.antialiasingMode !== SceneEnvironment.SSAA ? 1
                            : quality === SceneEnvironment.VeryHigh ? 2 : quality === SceneEnvironment.High ? 1.5 : 1.2;
        return Qt.vector4d(x * supersampling, y * supersampling, 0, 0);
    }
    readonly property matrix4x4 s3dTone: tone.matrix

    fragmentShader: binder.fragmentShader

    S3dFillBinder {
        id: binder
        hostShader: material.s3dHostShader
        defines: material.s3dDefines
        fill: finder.basic ? null : material.s3dFill
    }

    TextureSlot {
        id: slot0
        original: binder.texture0 as Texture
        windowRoot: finder.windowRoot
    }

    TextureSlot {
        id: slot1
        original: binder.texture1 as Texture
        windowRoot: finder.windowRoot
    }

    TextureSlot {
        id: slot2
        original: binder.texture2 as Texture
        windowRoot: finder.windowRoot
    }

    TextureSlot {
        id: slot3
        original: binder.texture3 as Texture
        windowRoot: finder.windowRoot
    }

    S3dViewFinder {
        id: finder

        // Qt draws a material without shaders plain white, so a material that shows only shadows is blended away.
        onShaderlessChanged: if (shaderless) {
            material.vertexShader = material.fragmentShader = "";
            if (!material.s3dIsSurface) {
                material.sourceBlend = CustomMaterial.Zero;
                material.destinationBlend = CustomMaterial.One;
            }
        }
    }

    ToneCurve {
        id: tone
        finder: finder
    }
}
