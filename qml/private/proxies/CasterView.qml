// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Casters as a light or the ground sees them: an antialiased alpha and two depths, from both sides of every face.
ProxyView {
    id: root

    property alias toClip: camera.projection
    property alias nearOverFar: rules.nearOverFar
    property alias keepsFarthest: rules.keepsFarthest
    // The rules are not declared in casterRules, whose type is a QML file: Qt 6.11 fails on that with a second engine.
    readonly property QtObject heldRules: CasterRules {
        id: rules
    }

    role: S3dModelProxies.Caster
    toTexels: {
        if (!sceneContent?.itemRoots.length)
            return Qt.matrix4x4();
        const [x, y] = [area.width / 2, area.height / 2];
        return Qt.matrix4x4(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1).times(toClip);
    }
    casterRules: rules
    solidMaterial: CasterMaterial {}
    alphaMaterial: MaterialCaster {}
    depthOnlyMaterial: CustomMaterial {
        shadingMode: CustomMaterial.Unshaded
        fragmentShader: Qt.resolvedUrl("effects/proxies/depthonly.frag")
    }
    antialiasingMode: SceneEnvironment.MSAA
    kind: "casters"
    mayGetEffect: true
    depthEffect: DepthEffect {
        property real nearOverFar: 1
        property bool keepsFarthest: false
        readonly property TextureInput s3dSpare1: SpareInput {}

        shader: "proxies/casters.frag"
    }
    viewCamera: camera
    nodes: CasterCamera {
        id: camera
    }

    EffectInput {
        target: root.viewEffect
        property: "nearOverFar"
        value: root.nearOverFar
    }

    EffectInput {
        target: root.viewEffect
        property: "keepsFarthest"
        value: root.keepsFarthest
    }
}
