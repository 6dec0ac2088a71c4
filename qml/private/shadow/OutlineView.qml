// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The casters of an outline as the user's camera sees them, with their depth and its slopes in place of colour: see
// effects/outline/surface.glsl.
ProxyView {
    id: root

    // See Lens.qml.
    property vector2d toBuffer

    role: S3dModelProxies.Outline
    followsCamera: true
    toTexels: viewState.toTexels
    solidMaterial: CustomMaterial {
        property bool skinned: false
        property bool instanced: false
        property bool inked: true

        shadingMode: CustomMaterial.Unshaded
        vertexShader: S3dShaders.joined(`proxies/${instanced ? "instanced" : ""}${skinned ? "skinned" : ""}mesh.vert`)
        fragmentShader: S3dShaders.joined("outline/solid.frag")
    }
    alphaMaterial: InkCaster {
        property bool inked: true

        fragmentShader: S3dShaders.joined("outline/cutout.frag")
        faded: !original
        // Qt would blend a faded model, which would mix the packed depths.
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.Zero
        depthDrawMode: Material.AlwaysDepthDraw
    }
    kind: "outline"
    mayGetEffect: true
    depthEffect: DepthEffect {
        property vector2d toBuffer
        property real down: 1
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}
        readonly property TextureInput s3dSpare3: SpareInput {}
        readonly property TextureInput s3dSpare4: SpareInput {}

        shader: "outline/fromdepth.frag"
    }
    Component.onCompleted: {
        view3D.smooth = false; // Design Studio copies the view, and filtering would mix the packed texels
        view3D.renderFormat = ShaderEffectSource.RGBA16F;
    }

    EffectInput {
        target: root.viewEffect
        property: "toBuffer"
        value: root.toBuffer
    }

    EffectInput {
        target: root.viewEffect
        property: "down"
        value: root.output.flipped ? -1 : 1
    }
}
