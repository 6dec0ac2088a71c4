import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Shadow")

        TextRow {
            name: "css"
            text: qsTr("CSS")
            tooltip: qsTr("Paste a box-shadow. It takes the place of the other values in this section.")
        }

        ColorRow {
            name: "color"
            text: qsTr("Color")
            tooltip: qsTr("The shadow's color. Its alpha is the strength.")
        }

        SofteningRows {}

        FlagRow {
            name: "inset"
            text: qsTr("Inset")
            tooltip: qsTr("Draws it inside the box.")
        }
    }

    TransitionSection {}

    RowSection {
        caption: qsTr("Corners")

        NumberRow {
            name: "radius"
            text: qsTr("Radius")
            tooltip: qsTr("By default, the parent's.")
            from: 0
            to: 1000000
            decimals: 1
        }

        NumberRow {
            name: "topLeftRadius"
            text: qsTr("Top left")
            tooltip: qsTr("By default, the parent's.")
            from: 0
            to: 1000000
            decimals: 1
        }

        NumberRow {
            name: "topRightRadius"
            text: qsTr("Top right")
            tooltip: qsTr("By default, the parent's.")
            from: 0
            to: 1000000
            decimals: 1
        }

        NumberRow {
            name: "bottomLeftRadius"
            text: qsTr("Bottom left")
            tooltip: qsTr("By default, the parent's.")
            from: 0
            to: 1000000
            decimals: 1
        }

        NumberRow {
            name: "bottomRightRadius"
            text: qsTr("Bottom right")
            tooltip: qsTr("By default, the parent's.")
            from: 0
            to: 1000000
            decimals: 1
        }
    }
}
