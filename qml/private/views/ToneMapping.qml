// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Has a hidden view map tones as the user's view does, so that a material has one colour in both.
QtObject {
    id: root

    property ToneCurve curve
    property View3D view

    readonly property bool special: curve?.special ?? false
    readonly property int mode: special ? SceneEnvironment.TonemapModeNone : curve?.mode ?? SceneEnvironment.TonemapModeLinear
    property Effect effect
    readonly property Component maker: Effect {
        readonly property matrix4x4 tone: root.curve?.matrix ?? Qt.matrix4x4()

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/materials/tone.frag")
            }
        }
    }

    function apply(): void {
        view.environment.tonemapMode = mode;
        if (special && !effect)
            effect = maker.createObject(view.environment) as Effect;
        if (effect) {
            view.environment.effects = special ? [effect] : []; // qmllint disable
            view.update();
        }
    }

    onSpecialChanged: apply()
    onModeChanged: apply()
    Component.onCompleted: apply()
}
