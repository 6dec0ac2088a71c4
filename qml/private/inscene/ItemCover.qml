import Shadows3D

// The alpha of the scene's 2D items as the user's camera sees them, with the depth of the opaque models that they
// overlap packed into the colour. effects/inscene/items.glsl explains why shadows need this view.
OpaqueView {
    role: S3dModelProxies.Occluder
    sceneContent: viewState.background
    followsCamera: true
    toTexels: viewState.toTexels
}
