import QtQuick

// Holds the filters of a 2D effect in the window, but outside the tree of items. In that tree, each pass would count as
// a change to the very items that it reads.
ShaderEffectSource {
    default property alias parts: room.data
    readonly property Item room: room

    visible: false
    live: false
    sourceItem: Item {
        id: room
    }
}
