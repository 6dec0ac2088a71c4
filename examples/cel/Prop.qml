// One of the meshes in props/, standing on the planet.
import QtQuick
import QtQuick3D

Node {
    id: prop

    default property alias parts: model.data
    required property string kind
    required property Material paint
    // Degrees along the road, and centimetres from its middle towards the camera.
    property real along: 0
    property real aside: 0
    property real turn: 0
    property real size: 1
    readonly property real radius: 620

    eulerRotation.z: -along

    Node {
        eulerRotation.x: prop.aside / prop.radius * 180 / Math.PI

        Model {
            id: model

            source: `props/${prop.kind}.mesh`
            y: prop.radius
            eulerRotation.y: prop.turn
            scale: Qt.vector3d(prop.size, prop.size, prop.size)
            materials: prop.paint
        }
    }
}
