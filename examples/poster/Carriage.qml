// 300 units long, with its origin on the rails. It is coupled to what is on its left.
import QtQuick
import QtQuick3D

Node {
    Block { area: Qt.rect(0, -112, 8, 112); color: "#0d1533" }
    Block { area: Qt.rect(8, -124, 292, 124); color: "#fbf0d5" }
    Block { area: Qt.rect(8, -42, 292, 8); z: 1; color: "#f7bf4f" }
    Block { area: Qt.rect(8, -29, 292, 4); z: 1; color: "#f7bf4f" }
    Block { area: Qt.rect(8, -14, 292, 14); z: 1; color: "#d9c9a3" }

    Repeater3D {
        model: 5

        Block {
            required property int index

            area: Qt.rect(29 + 52 * index, -98, 42, 38)
            z: 1
            color: "#214273"
        }
    }
}
