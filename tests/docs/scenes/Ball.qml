import QtQuick
import QtQuick3D
import Shadows3D

// The snippet is the material of a ball and of the floor under it.
Studio {
    id: view

    default property Material snippet

    DirectionalLight {
        eulerRotation: Qt.vector3d(-48, -62, 0)
        castsShadow: true
        shadowFactor: 100
        shadowMapQuality: Light.ShadowMapQualityVeryHigh
    }
    Model { source: "#Sphere"; x: -25; y: 52; castsShadows: false; materials: view.snippet }
    // A smaller ball casts, so that no Qt version's shadow map needs a bias.
    Model {
        source: "#Sphere"
        x: -25
        y: 52
        scale: Qt.vector3d(0.92, 0.92, 0.92)
        visible: ((view.snippet as ToonMaterial)?.opacity ?? 1) === 1
        materials: view.snippet
    }
    Model { source: "#Cylinder"; y: -3; scale: Qt.vector3d(2.6, 0.06, 1.9); castsShadows: false; materials: view.snippet }

    // A DropShadowMaterial looks for its layer from its place in the scene.
    Binding { target: view.snippet; property: "parent"; value: view.scene }
    ShadowLayer {}
}
