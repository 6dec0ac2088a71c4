import QtQuick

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
