import Shadows3D

// A shadow that falls on what is below its layer.
ShadowBase {
    property bool clipToScene: false
}
