import Shadows3D

// The base of the shadows that fall behind their casters, and so can be clipped to the scene.
ShadowBase {
    property bool clipToScene: false
}
