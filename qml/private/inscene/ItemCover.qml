import Shadows3D

// The scene's 2D items as the user's camera sees them, in the alpha; and in the colour, the depth of the opaque models
// there. effects/inscene/items.glsl says why.
ProxyView {
    sceneContent: viewState.background
    followsCamera: true
    toTexels: viewState.toTexels
    itemsAsAlpha: true
    surfaces: DepthMaterials {}
}
