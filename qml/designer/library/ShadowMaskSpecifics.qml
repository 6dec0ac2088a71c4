import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Mask")

        ObjectRow {
            name: "source"
            text: qsTr("Layer")
            tooltip: qsTr("The layer whose coverage is the texture.")
            type: "Shadows3D.ShadowLayer"
        }

        NumberRow {
            name: "margin"
            text: qsTr("Margin")
            tooltip: qsTr("How far the texture reaches past the view on every side.")
            from: 0
            to: 2048
            decimals: 0
            unit: "px"
        }
    }
}
