import QtQuick
import Shadows3D

// The hidden view of an AtlasView: see module/atlas/atlasview.h.
HiddenView {
    property alias toClip: camera.projection
    property bool hasFloats: false

    sceneContent: viewState.background
    viewCamera: camera
    nodes: CasterCamera {
        id: camera
    }
    Component.onCompleted: view3D.renderFormat = hasFloats ? ShaderEffectSource.RGBA16F : ShaderEffectSource.RGBA8
}
