import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "InnerShadow3D"
        }
    }

    RowSection {
        caption: qsTr("Shape")

        SofteningRows {}

        UnitsRow {
            scope: "InnerShadow3D"
        }
    }

    VisibilitySection {}
}
