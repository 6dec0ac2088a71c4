// Four ways to dress plain Text, with shadows alone. The light follows the pointer.
import QtQuick
import Shadows3D

Grid {
    id: sheet

    // From -1 to 1, left to right.
    property real sway: pointer.hovered ? 2 * pointer.point.position.x / width - 1 : 0
    readonly property real angle: 50 + 40 * sway
    readonly property point away: Qt.point(Math.cos(angle * Math.PI / 180), Math.sin(angle * Math.PI / 180))

    component Tile: Specimen {
        width: Math.ceil(parent.width / 2)
        height: Math.ceil(parent.height / 2)
    }

    width: 1000
    height: 640
    columns: 2

    Behavior on sway { SmoothedAnimation { velocity: 4 } }
    HoverHandler { id: pointer }

    Tile {
        id: swept

        //: A short word in large type, with a long shadow.
        text: qsTr("LONG")
        caption: qsTr("Two long shadows: a short solid one over one that fades")
        captionColor: "#fff4de"
        paper: "#ee5a36"
        ink: "#fff4de"
        pose: Qt.vector3d(0, 14 * sheet.sway, 0)

        LongShadow3D { color: "#a8281e"; angle: sheet.angle; length: 380 * swept.zoom; fade: 0.9 }
        LongShadow3D { color: "#401526"; angle: sheet.angle; length: 14 * swept.zoom }
    }

    Tile {
        id: cut

        //: A short word in large type, which seems cut out of paper.
        text: qsTr("DEEP")
        caption: qsTr("Inner shadows cut the word out of the paper")
        captionColor: "#5c5546"
        paper: "#f6ecd9"
        ink: "#2fb5a8"

        DropShadow3D { color: "white"; horizontalOffset: 2 * sheet.away.x; verticalOffset: 2 * sheet.away.y; blur: 1 }
        InnerShadow3D {
            color: "#c00a3c48"
            horizontalOffset: 10 * sheet.away.x * cut.zoom
            verticalOffset: 10 * sheet.away.y * cut.zoom
            blur: 10 * cut.zoom
        }
        InnerShadow3D { color: "#a0062630"; horizontalOffset: sheet.away.x; verticalOffset: sheet.away.y; blur: 3 }
    }

    Tile {
        id: neon

        //: A short word in large type, drawn as a neon sign.
        text: qsTr("Glow")
        caption: qsTr("Blurred shadows, blended with Screen and Add")
        captionColor: "#b9aee0"
        paper: "#17122e"
        ink: "#fff0fa"
        font.bold: false
        font.weight: Font.ExtraLight
        pose: Qt.vector3d(0, -16 + 14 * sheet.sway, 0)

        DropShadow3D { color: "#6a35ff"; verticalOffset: 0; blur: 90 * neon.zoom; spread: 16 * neon.zoom; blendMode: DropShadow3D.Screen }
        DropShadow3D { color: "#ff2d95"; verticalOffset: 0; blur: 26 * neon.zoom; spread: 5 * neon.zoom; blendMode: DropShadow3D.Screen }
        DropShadow3D { color: "#ff5cb0"; verticalOffset: 0; blur: 5 * neon.zoom; spread: 2 * neon.zoom; blendMode: DropShadow3D.Add }
    }

    Tile {
        id: sticker

        //: A short word in large type, outlined like a sticker.
        text: qsTr("POP!")
        caption: qsTr("Spread makes the outlines, and a fill the dots")
        captionColor: "#4d3a08"
        paper: "#f9c644"
        ink: "#ee5a36"
        font.letterSpacing: 4
        pose: Qt.vector3d(0, 14 * sheet.sway, 7)

        DropShadow3D {
            color: "transparent"
            horizontalOffset: 24 * sheet.away.x * sticker.zoom
            verticalOffset: 24 * sheet.away.y * sticker.zoom
            blur: 30 * sticker.zoom
            spread: 24 * sticker.zoom
            fill: HalftoneFill { color: "#d9731a"; size: 8 * sticker.zoom; coverage: 0.6 }
        }
        DropShadow3D {
            color: "#17122e"
            horizontalOffset: 7 * sheet.away.x * sticker.zoom
            verticalOffset: 7 * sheet.away.y * sticker.zoom
            blur: 0
            spread: 14 * sticker.zoom
        }
        DropShadow3D { color: "#17122e"; verticalOffset: 0; blur: 0; spread: 14 * sticker.zoom }
        DropShadow3D { color: "#fff4de"; verticalOffset: 0; blur: 0; spread: 7 * sticker.zoom }
    }
}
