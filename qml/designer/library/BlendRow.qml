import QtQuick

ChoiceRow {
    name: "blendMode"
    text: qsTr("Blend mode")
    tooltip: qsTr("Screen and Add make a glow.")
    values: ["Normal", "Multiply", "Screen", "Add"]
}
