// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The base colours of an outline's casters as the user's camera sees them, for its tint: see effects/lib/inktint.glsl.
ProxyView {
    id: root

    role: S3dModelProxies.InkColors
    followsCamera: true
    toTexels: viewState.toTexels
    density: lens.inkDensity
    kind: "ink colours"
    alphaMaterial: MaterialCaster {
        id: caster

        readonly property TextureInput colorMap: MapSlot {
            id: slot

            map: caster.value("baseColorMap") ?? caster.value("albedoMap") ?? caster.value("diffuseMap") ?? null
            warns: false
            always: true
        }
        readonly property matrix4x4 colorUv: slot.uvMatrix
        readonly property bool hasColorMap: slot.original !== null
        // The one channel of the map that the material reads, or -1.
        readonly property int colorChannel: {
            const source = value("s3dOriginal") ?? original;
            const name = ["baseColor", "albedo"].find(each => source?.[`${each}SingleChannelEnabled`]);
            return !name || !slot.original ? -1 : S3dTextures.isGrey(slot.original) ? 0 : source[`${name}Channel`];
        }
        readonly property vector3d plainColor: {
            const color = value("baseColor") ?? value("albedoColor") ?? value("diffuseColor") ?? Qt.rgba(1, 1, 1, 1);
            return Qt.vector3d(color.r, color.g, color.b);
        }
        property bool instanced: false
        readonly property bool hasVertexColors: instanced || value("vertexColorsEnabled") !== false

        fragmentShader: S3dShaders.joined("outline/colors.frag")
        // Qt would blend a faded model, which would mix the depths.
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.Zero
        depthDrawMode: Material.AlwaysDepthDraw
    }
    Component.onCompleted: view3D.renderFormat = ShaderEffectSource.RGBA16F

    Lens {
        id: lens

        viewState: root.viewState
    }
}
