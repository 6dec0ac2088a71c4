import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        ObjectRow {
            name: "source"
            text: qsTr("Layer")
            tooltip: qsTr("The layer that casts. With none, the view's only layer.")
            type: "Shadows3D.ShadowLayer"
        }

        PaintRows {}

        ClipRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        SofteningRows {}
    }
}
