import QtQuick

RowSection {
    caption: qsTr("Pattern")

    ColorRow {
        name: "color"
        text: qsTr("Ink")
        tooltip: qsTr("The pattern's color. It tints a texture.")
    }

    ChoiceRow {
        name: "space"
        text: qsTr("Space")
        tooltip: qsTr("What the pattern is fixed to.")
        scope: "PatternFill"
        values: ["Object", "World", "Screen"]
    }

    NumberRow {
        name: "size"
        text: qsTr("Size")
        tooltip: qsTr("One tile or cell, in pixels on screen and otherwise in scene units.")
        from: 0.001
        to: 1000000
        decimals: 3
    }

    VectorRow {
        name: "offset"
        text: qsTr("Offset")
        tooltip: qsTr("Moves the pattern.")
    }
}
