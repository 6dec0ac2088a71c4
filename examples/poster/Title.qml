// The line's logotype, drawn so that it needs no font, with stripes that trail behind it.
import QtQuick
import QtQuick3D

Node {
    id: title

    readonly property string letterN: "M0 100V0H22L60 56V0H84V100H62L24 44V100Z"
    readonly property string letterI: "M0 0H24V100H0Z"
    readonly property string letterG: "M87.8 13.2A52 52 0 1 0 102.6 43H52V63H75.8A28 28 0 1 1 70.8 30.2Z"
    readonly property string letterH: "M0 0H24V38H58V0H82V100H58V61H24V100H0Z"
    readonly property string letterT: "M0 0H80V23H52V100H28V23H0Z"
    readonly property string letterR: "M0 100V0H40A33 33 0 0 1 53 63L82 100H53L24 62V100ZM24 21V46H37A12.5 12.5 0 0 0 37 21Z"
    readonly property string letterA: "M0 100L37 0H61L98 100H72L66 83H32L26 100ZM39 63H59L49 33Z"

    component Letter: Cutout { color: "#fbf0d5" }

    // Grows and shrinks from its left end.
    component Stripe: Block {
        id: stripe

        property point start
        property real reach
        property int period
        property real share

        area: Qt.rect(start.x, start.y, reach * share, 12)
        color: "#f7bf4f"

        SequentialAnimation on share {
            loops: Animation.Infinite
            NumberAnimation { from: 1; to: 0.6; duration: stripe.period; easing.type: Easing.InOutSine }
            NumberAnimation { to: 1; duration: stripe.period; easing.type: Easing.InOutSine }
        }
    }

    scale: Qt.vector3d(1.1, 1.1, 1)

    Frame {
        area: Qt.rect(-4, -6, 428, 228)

        Letter { outline: title.letterN }
        Letter { outline: title.letterI; x: 98 }
        Letter { outline: title.letterG; x: 134 }
        Letter { outline: title.letterH; x: 248 }
        Letter { outline: title.letterT; x: 340 }

        Letter { outline: title.letterT; y: 118 }
        Letter { outline: title.letterR; y: 118; x: 93 }
        Letter { outline: title.letterA; y: 118; x: 183 }
        Letter { outline: title.letterI; y: 118; x: 294 }
        Letter { outline: title.letterN; y: 118; x: 336 }
    }

    Stripe { start: Qt.point(-60, 236); reach: 480; period: 2300 }
    Stripe { start: Qt.point(-60, 260); reach: 370; period: 2900 }
}
