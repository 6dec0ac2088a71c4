// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Gives a hidden view the tone mapping of the user's view, so that colours match. The view's `kind` must be "tone".
QtObject {
    id: root

    property ToneCurve curve
    property HiddenView view

    readonly property bool special: curve?.special ?? false
    readonly property int mode: special ? SceneEnvironment.TonemapModeNone : curve?.mode ?? SceneEnvironment.TonemapModeLinear
    readonly property QtObject input: EffectInput {
        target: root.view.viewEffect
        property: "tone"
        value: root.curve?.matrix ?? Qt.matrix4x4()
    }
    readonly property Component maker: Effect {
        property matrix4x4 tone

        passes: Pass {
            shaders: Shader {
                stage: Shader.Fragment
                shader: Qt.resolvedUrl("effects/materials/tone.frag")
            }
        }
    }

    function apply(): void {
        view.tonemapMode = mode;
        view.useEffect(special ? maker : null);
    }

    onSpecialChanged: apply()
    onModeChanged: apply()
    Component.onCompleted: apply()
}
