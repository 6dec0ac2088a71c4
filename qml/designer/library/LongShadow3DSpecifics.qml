import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "LongShadow3D"
        }

        ClipRow {}

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        NumberRow {
            name: "angle"
            text: qsTr("Angle")
            tooltip: qsTr("Clockwise from the right.")
            from: -360
            to: 360
            decimals: 1
            unit: "°"
        }

        NumberRow {
            name: "length"
            text: qsTr("Length")
            tooltip: qsTr("How far the silhouette is swept.")
            from: 0
            to: 4096
            decimals: 1
        }

        NumberRow {
            name: "fade"
            text: qsTr("Fade")
            tooltip: qsTr("How much is gone at the far end.")
            from: 0
            to: 1
        }

        UnitsRow {
            scope: "LongShadow3D"
        }
    }

    VisibilitySection {}
}
