import QtQuick

Column {
    width: parent.width

    RowSection {
        caption: qsTr("Fill")

        ObjectRow {
            name: "texture"
            text: qsTr("Texture")
            tooltip: qsTr("One tile. With none, small crosses.")
            type: "QtQuick3D.Texture"
        }
    }

    PatternSection {}
}
