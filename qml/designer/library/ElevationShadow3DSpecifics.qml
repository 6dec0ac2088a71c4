import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "ElevationShadow3D"
        }

        ClipRow {}

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        NumberRow {
            name: "elevation"
            text: qsTr("Elevation")
            tooltip: qsTr("The Material 3 level. 0 has no shadow.")
            from: 0
            to: 5
        }
    }

    VisibilitySection {}
}
