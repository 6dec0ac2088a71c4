import QtQuick
import QtQuick3D
import Shadows3D

// The casters of a screen shadow in the scene, as the user's camera sees them.
ProxyView {
    property ShadowSite site
    readonly property ToneCurve tone: site.compositor.tone

    viewState: site.viewState
    sceneContent: site.effect.group.sceneContent
    followsCamera: true
    toTexels: viewState.toTexels
    antialiasingMode: SceneEnvironment.MSAA
    tonemapMode: tone.mapsLater ? SceneEnvironment.TonemapModeNone : tone.mode
}
