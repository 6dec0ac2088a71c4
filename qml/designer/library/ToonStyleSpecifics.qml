import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Style")

        FlagRow {
            name: "active"
            text: qsTr("Active")
            tooltip: qsTr("Off gives every model its own materials back.")
        }

        ObjectRow {
            name: "material"
            text: qsTr("Material")
            tooltip: qsTr("The Toon Material that gives the shade, the rim and the highlight.")
            type: "Shadows3D.ToonMaterial"
        }

        NodesRow {
            name: "targets"
            text: qsTr("Targets")
            tooltip: qsTr("The nodes to restyle. With none, all under its parent is.")
        }
    }
}
