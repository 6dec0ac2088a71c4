import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Fill")

        ObjectRow {
            name: "texture"
            text: qsTr("Texture")
            tooltip: qsTr("One cell, as a strip of square slices. With none, spheres.")
            type: "QtQuick3D.Texture"
        }

        NumberRow {
            name: "steps"
            text: qsTr("Steps")
            tooltip: qsTr("Samples of the texture along the view ray. The cost is in proportion.")
            from: 1
            to: 256
            decimals: 0
        }

        NumberRow {
            name: "depth"
            text: qsTr("Depth")
            tooltip: qsTr("How far the ray goes, in cells.")
            from: 0
            to: 64
        }

        NumberRow {
            name: "density"
            text: qsTr("Density")
            tooltip: qsTr("How opaque the ink is.")
            from: 0
            to: 1000
        }
    }

    PatternSection {}
}
