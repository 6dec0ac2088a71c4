// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The casters of an outline as the user's camera sees them, with their depth and its slopes in place of colour: see
// effects/outline/surface.glsl.
ProxyView {
    id: root

    readonly property bool perspective: viewState.projection.m43 !== 0
    // The depth buffer's value is x plus y times that depth.
    readonly property vector2d toBuffer: {
        const m = viewState.projection;
        return perspective ? Qt.vector2d((1 - m.m33) / 2, (m.m33 - 1) / 2) : Qt.vector2d(0, 1);
    }

    // Qt's own types take no #include.
    component Joined: S3dFillBinder {
        property string name

        hostShader: Qt.resolvedUrl(`effects/outline/${name}.frag`)
    }

    followsCamera: true
    toTexels: viewState.toTexels
    // A line's middle is found to half a px.
    density: viewState.densities.height < 1.75 ? 2 : 1
    itemShader: items.fragmentShader
    surfaces: S3dOutlineMaterials {
        solid: CustomMaterial {
            property alias skinned: mesh.skinned
            property alias instanced: mesh.instanced

            shadingMode: CustomMaterial.Unshaded
            vertexShader: mesh.fragmentShader
            fragmentShader: solid.fragmentShader

            MeshShader {
                id: mesh
            }
        }
        cutOut: MaterialCaster {
            fragmentShader: cutOut.fragmentShader
            faded: !original
            // Qt would blend a faded model.
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.Zero
            depthDrawMode: Material.AlwaysDepthDraw
        }
        blank: BlankMaterial {}
    }
    kind: "outline"
    depthEffect: Effect {
        property vector2d toBuffer
        property real down: 1
        readonly property TextureInput s3dSpare1: SpareInput {}
        readonly property TextureInput s3dSpare2: SpareInput {}
        readonly property TextureInput s3dSpare3: SpareInput {}
        readonly property TextureInput s3dSpare4: SpareInput {}

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: fromDepth.fragmentShader
            }
        }

        Joined {
            id: fromDepth

            name: "fromdepth"
        }
    }
    Component.onCompleted: {
        view3D.smooth = false; // or a copy of it, as in Design Studio, would mix its texels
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

    Joined {
        id: solid

        name: "solid"
    }

    Joined {
        id: cutOut

        name: "cutout"
    }

    Joined {
        id: items

        name: "items"
    }
}
