import QtQuick

Rectangle {
    width: 960
    height: 600
    color: "#14234b"

    component Halo: Rectangle {
        x: 684 - radius
        y: 186 - radius
        width: 2 * radius
        height: 2 * radius
    }

    component Star: Rectangle {
        width: 4
        height: 4
        rotation: 45
        antialiasing: true
        color: "#fbf0d5"
    }

    clip: true

    Halo { radius: 420; color: "#172a56" }
    Halo { radius: 310; color: "#1b3463" }
    Halo { radius: 220; color: "#214273" }
    Halo { radius: 134; color: "#f7bf4f" }

    Star { x: 26; y: 30 }
    Star { x: 232; y: 22; scale: 0.7 }
    Star { x: 452; y: 30 }
    Star { x: 590; y: 24; scale: 0.7 }
    Star { x: 912; y: 34; scale: 1.2 }
    Star { x: 942; y: 70; scale: 0.7 }
    Star { x: 20; y: 150; scale: 0.7 }
}
