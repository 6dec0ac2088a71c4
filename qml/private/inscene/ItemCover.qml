import Shadows3D

// The scene's 2D items as the user's camera sees them, in the alpha; and in the colour, the depth of the opaque models
// that they overlap. effects/inscene/items.glsl explains why shadows need this view.
OpaqueView {
    role: S3dModelProxies.Occluder
    sceneContent: viewState.background
    followsCamera: true
    toTexels: viewState.toTexels
}
