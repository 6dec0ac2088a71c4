import QtQuick

QtObject {
    required property string text
    // By property name. The others go back to their defaults.
    property var values: ({})
    // The colour of the scene that shows it best.
    property color paper: "#f6ecd9"
}
