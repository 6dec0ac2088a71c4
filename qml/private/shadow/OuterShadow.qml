import Shadows3D

// A shadow that falls on what is behind its casters.
ShadowBase {
    property bool clipToScene: false
}
