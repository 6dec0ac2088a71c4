import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Ink")

        PaintRows {}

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
    }

    VisibilitySection {}
}
