import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "CastShadow3D"
        }

        ClipRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        ObjectRow {
            name: "light"
            text: qsTr("Light")
            tooltip: qsTr("The light that throws it. With none, the view's first visible light.")
            type: "QtQuick3D.Light"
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
}
