import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "ContactShadow3D"
        }

        ClipRow {}

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        NumberRow {
            name: "range"
            text: qsTr("Range")
            tooltip: qsTr("The height in scene units at which it is gone. 0 takes the layer's height.")
            from: 0
            to: 1000000
            decimals: 1
        }

        NumberRow {
            name: "softness"
            text: qsTr("Softness")
            tooltip: qsTr("How fast the edge softens with distance. It stays sharp at contact.")
            from: 0
            to: 1
        }
    }

    VisibilitySection {}

    TransformSection {}
}
