import QtQuick3D
import Shadows3D

// The background again as the user's camera sees it, without its sky.
ProxyView {
    sceneContent: viewState.background
    followsCamera: true
    followsEnvironment: true
    takesSky: lit
    tonemapMode: SceneEnvironment.TonemapModeLinear
    toTexels: viewState.toTexels
}
