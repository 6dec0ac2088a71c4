import QtQuick

ChoiceRow {
    name: "units"
    text: qsTr("Units")
    tooltip: qsTr("Pixels keep their size. Scene units shrink with distance.")
    values: ["Pixels", "SceneUnits"]
}
