// A card with a layer of its own. It lifts under the pointer and sinks when pressed, and its shadows follow.
import QtQuick
import Shadows3D

ShadowLayer {
    id: card

    default property alias content: body.data
    // On the board, with y down.
    property rect area
    property alias title: heading.text
    property alias color: face.color
    property alias titleColor: heading.color
    property color shade: "#2c3560"
    // Above the board, in units.
    property real elevation: press.active ? 4 : hover.hovered ? 42 : 16

    position: Qt.vector3d(area.x, -area.y, elevation)
    order: elevation

    Behavior on elevation { NumberAnimation { duration: 180; easing.type: Easing.OutCubic } }

    data: [
        DropShadow3D {
            color: Qt.alpha(card.shade, 0.34)
            units: DropShadow3D.SceneUnits
            horizontalOffset: card.elevation * 0.3
            verticalOffset: card.elevation
            blur: card.elevation * 1.8
            spread: -card.elevation / 5
        },
        DropShadow3D {
            color: Qt.alpha(card.shade, 0.16)
            units: DropShadow3D.SceneUnits
            verticalOffset: 1 + card.elevation / 10
            blur: 2 + card.elevation / 6
        },
        Rectangle {
            id: face

            width: card.area.width
            height: card.area.height
            radius: 22
            color: "white"

            HoverHandler { id: hover }

            Caption { id: heading; x: 24; y: 22 }
            Item {
                id: body

                anchors { fill: parent; margins: 24; topMargin: 54 }
            }
            // Above the controls, a PointHandler sees each press and still lets it through.
            Item {
                anchors.fill: parent

                PointHandler { id: press }
            }
        }
    ]
}
