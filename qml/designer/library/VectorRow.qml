import QtQuick
import HelperWidgets 2.0
import StudioTheme 1.0 as StudioTheme

// Edits a vector3d as three numbers.
Column {
    id: vector

    property string name
    property string text
    property string tooltip
    property real from: -1000000
    property real to: 1000000

    width: parent.width
    spacing: StudioTheme.Values.sectionRowSpacing

    Repeater {
        model: ["x", "y", "z"]

        NumberRow {
            // Design Studio keeps a node's position in x, y and z.
            name: vector.name === "position" ? modelData : `${vector.name}_${modelData}`
            text: modelData === "x" ? vector.text : ""
            tooltip: vector.tooltip
            from: vector.from
            to: vector.to
            unit: modelData.toUpperCase()
        }
    }
}
