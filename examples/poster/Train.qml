// A streamliner that passes from right to left. Its origin is on the rails, at the tip of its nose.
import QtQuick
import QtQuick3D

Node {
    id: train

    // A band that curves down around the nose, `inset` from the outside. The platform hides its lower half.
    component Band: Node {
        id: band

        property real inset
        property color color
        // Qt's sphere falls a little short of its nominal size.
        readonly property real rise: (124 - inset) * 1.009

        z: inset / 10

        Block {
            source: "#Sphere"
            area: Qt.rect(band.inset * 1.6, -band.rise, 420 - band.inset * 3.2, 2 * band.rise)
            color: band.color
        }
        Block { area: Qt.rect(210, band.inset - 124, 220, 124 - band.inset); color: band.color }
    }

    SequentialAnimation on x {
        loops: Animation.Infinite
        NumberAnimation { from: 40; to: -1650; duration: 9000; easing.type: Easing.InSine }
        NumberAnimation { from: 960; to: 40; duration: 4800; easing.type: Easing.OutSine }
    }

    Band { inset: 0; color: "#fbf0d5" }
    Band { inset: 26; color: "#214273" }
    Band { inset: 64; color: "#fbf0d5" }
    Band { inset: 82; color: "#f7bf4f" }
    Band { inset: 90; color: "#fbf0d5" }
    Band { inset: 95; color: "#f7bf4f" }
    Band { inset: 99; color: "#fbf0d5" }
    Band { inset: 110; color: "#d9c9a3" }

    // Pillars divide the blue band into windows.
    Repeater3D {
        model: 4

        Block {
            required property int index

            area: Qt.rect(196 + 52 * index, -100, 10, 42)
            z: 12
            color: "#fbf0d5"
        }
    }
    Block { area: Qt.rect(404, -100, 26, 42); z: 12; color: "#fbf0d5" }

    Repeater3D {
        model: 4

        Carriage {
            required property int index

            x: 430 + 300 * index
        }
    }
}
