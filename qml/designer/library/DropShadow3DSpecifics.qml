import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "DropShadow3D"
        }

        ClipRow {}

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        SofteningRows {}

        UnitsRow {
            scope: "DropShadow3D"
        }

        FlagRow {
            name: "showBehindContent"
            text: qsTr("Show behind")
            tooltip: qsTr("Off leaves no shadow under translucent content.")
        }
    }

    VisibilitySection {}
}
