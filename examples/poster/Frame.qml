// Holds 2D items that stay inside `area`. Before Qt 6.6 only a clip tells how far a Shape reaches, and a layer that
// knows this is drawn no larger.
import QtQuick

Item {
    id: frame

    property rect area
    default property alias content: origin.data

    x: area.x
    y: area.y
    width: area.width
    height: area.height
    clip: true
    children: Item { id: origin; x: -frame.x; y: -frame.y }
}
