import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Layer")

        FlagRow {
            name: "active"
            text: qsTr("Active")
            tooltip: qsTr("Off makes it a plain node, with no shadows and no cost.")
        }

        NumberRow {
            name: "order"
            text: qsTr("Order")
            tooltip: qsTr("Higher layers are on top. Equal ones stack from far to near.")
            from: -1000000
            to: 1000000
            decimals: 1
        }

        FlagRow {
            name: "contentVisible"
            text: qsTr("Content")
            tooltip: qsTr("Off draws the shadows alone.")
        }

        FlagRow {
            name: "depthTest"
            text: qsTr("Depth test")
            tooltip: qsTr("Lets nearer background geometry hide the layer and its shadows.")
        }

        NumberRow {
            name: "solidAlpha"
            text: qsTr("Solid alpha")
            tooltip: qsTr("Content of this alpha or more casts a whole shadow.")
            from: 0.01
            to: 1
        }
    }

    VisibilitySection {}

    TransformSection {}
}
