import QtQuick3D
import Shadows3D

// A hidden view of the background as the user's camera sees it, without the sky.
ProxyView {
    sceneContent: viewState.background
    followsCamera: true
    followsEnvironment: true
    takesSky: lit
    tonemapMode: SceneEnvironment.TonemapModeLinear
    toTexels: viewState.toTexels
}
