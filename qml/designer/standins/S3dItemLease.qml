import QtQuick

// The preview has one window, so it never lets go.
QtObject {
    property Item host
    property Item item
    property int revision: 0
    readonly property Item held: item
}
