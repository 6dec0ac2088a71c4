import Shadows3D

// The background again as the user's camera sees it, without its sky.
ProxyView {
    sceneContent: viewState.background
    followsCamera: true
    followsEnvironment: true
    toTexels: viewState.toTexels
}
