// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Casters as something other than the user's camera sees them: antialiased alpha and two depths, whichever way their faces
// are turned and however translucent they are.
ProxyView {
    id: root

    // From the scene to clip space.
    property alias toClip: camera.projection
    // As on CasterMaterial.
    property real nearness: 1
    property bool keepsLast: false
    // A lamp inside a shade or a bulb must not be blocked by its inside.
    property bool eyeInside: false
    readonly property int cullMode: eyeInside ? Material.BackFaceCulling : Material.NoCulling

    toTexels: {
        if (!sceneContent?.itemRoots.length)
            return Qt.matrix4x4();
        const [x, y] = [area.width / 2, area.height / 2];
        return Qt.matrix4x4(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1).times(toClip);
    }
    casterRules: rules
    // The rules are not declared in casterRules, whose type is a QML file: Qt 6.11 fails on that with a second engine.
    readonly property QtObject heldRules: CasterRules {
        id: rules

        nearness: root.nearness
        keepsLast: root.keepsLast
        cullMode: root.cullMode
    }
    solidMaterial: CasterMaterial {}
    closedMaterial: CasterMaterial {
        cullMode: Material.BackFaceCulling
    }
    depthMaterial: depthOnly
    alphaMaterial: MaterialCaster {}
    antialiasingMode: SceneEnvironment.MSAA
    kind: "casters"
    depthEffect: Effect {
        property real nearness: 1
        property bool keepsLast: false
        readonly property TextureInput s3dSpare1: SpareInput {}

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/proxies/casters.frag")
            }
        }
    }
    viewCamera: camera
    nodes: Node {
        CasterCamera {
            id: camera
        }

        CustomMaterial {
            id: depthOnly

            shadingMode: CustomMaterial.Unshaded
            cullMode: root.cullMode
            fragmentShader: Qt.resolvedUrl("effects/proxies/depthonly.frag")
        }
    }

    EffectInput {
        target: root.viewEffect
        property: "nearness"
        value: root.nearness
    }

    EffectInput {
        target: root.viewEffect
        property: "keepsLast"
        value: root.keepsLast
    }
}
