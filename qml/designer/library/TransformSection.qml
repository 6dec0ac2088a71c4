import QtQuick

RowSection {
    caption: qsTr("Transform")

    VectorRow {
        name: "position"
        text: qsTr("Position")
        tooltip: qsTr("In scene units, relative to the parent.")
    }

    VectorRow {
        name: "eulerRotation"
        text: qsTr("Rotation")
        tooltip: qsTr("In degrees about each axis.")
    }

    VectorRow {
        name: "scale"
        text: qsTr("Scale")
        tooltip: qsTr("A factor along each axis.")
    }

    VectorRow {
        name: "pivot"
        text: qsTr("Pivot")
        tooltip: qsTr("The point that it turns and scales about.")
    }
}
