import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        PaintRows {}

        BlendRow {
            scope: "CastShadow3D"
        }

        FlagRow {
            name: "overpaint"
            text: qsTr("Overpaint")
            tooltip: qsTr("In the scene: paints the colour and the fill over the finished picture, whatever the lights.")
        }

        ClipRow {}

        CastersRow {}
    }

    RowSection {
        caption: qsTr("Shape")

        ObjectRow {
            name: "light"
            text: qsTr("Light")
            tooltip: qsTr("The light that throws it. With none, the light that it is under, or the view's first visible one.")
            type: "QtQuick3D.Light"
        }

        NumberRow {
            name: "softness"
            text: qsTr("Softness")
            tooltip: qsTr("How fast the edge softens with distance. It stays sharp at contact.")
            from: 0
            to: 1
        }

        NumberRow {
            name: "formShade"
            text: qsTr("Form shade")
            tooltip: qsTr("In the scene: how much of it also covers the sides that are turned away from the light.")
            from: 0
            to: 1
        }

        NodesRow {
            name: "receivers"
            text: qsTr("Receivers")
            tooltip: qsTr("The nodes that catch it. With none, every model does.")
        }
    }

    VisibilitySection {}
}
