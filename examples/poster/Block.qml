// A primitive in one flat colour, stretched to fill `area`, whose y points down as on paper.
import QtQuick
import QtQuick3D

Model {
    id: block

    property rect area
    property color color

    source: "#Rectangle"
    x: area.x + area.width / 2
    y: -area.y - area.height / 2
    scale: Qt.vector3d(area.width / 100, area.height / 100, 0.001)
    materials: PrincipledMaterial {
        baseColor: block.color
        lighting: PrincipledMaterial.NoLighting
    }
}
