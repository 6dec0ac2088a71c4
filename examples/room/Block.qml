// A box that stands on its position. All lengths in the room are in centimetres.
import QtQuick
import QtQuick3D

Model {
    property vector3d size
    property Material material

    source: "#Cube"
    pivot.y: -50
    scale: size.times(0.01)
    materials: material
}
