import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Ink")

        PaintRows {}

        NumberRow {
            name: "tint"
            text: qsTr("Tint")
            tooltip: qsTr("Multiplies the ink by the color of what it outlines.")
            from: 0
            to: 1
        }

        BlendRow {
            scope: "Outline3D"
        }

        ColorRow {
            name: "hiddenColor"
            text: qsTr("Hidden color")
            tooltip: qsTr("The lines where something else hides them.")
        }

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        NumberRow {
            name: "width"
            text: qsTr("Width")
            tooltip: qsTr("How wide the lines are.")
            from: 0
            to: 64
            decimals: 1
        }

        UnitsRow {
            scope: "Outline3D"
        }

        NumberRow {
            name: "creaseAngle"
            text: qsTr("Crease angle")
            tooltip: qsTr("Faces that meet at more than this get a line.")
            from: 0
            to: 180
            decimals: 0
            unit: "°"
        }

        FlagRow {
            name: "silhouetteOnly"
            text: qsTr("Silhouette only")
            tooltip: qsTr("Draws only around the casters as a whole.")
        }
    }

    VisibilitySection {}
}
