import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        TextRow {
            name: "css"
            text: qsTr("CSS")
            tooltip: qsTr("Paste a box-shadow, a text-shadow or a filter of drop-shadow() functions.")
        }

        PaintRows {}

        BlendRow {
            scope: "CssShadow3D"
        }

        ClipRow {}

        CastersRow {}
    }

    TransitionSection {}

    VisibilitySection {}
}
