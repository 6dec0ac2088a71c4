// A woman in a wide hat, 460 units tall, with her origin at the top of the hat.
import QtQuick
import QtQuick3D

Node {
    id: traveller

    readonly property color ink: "#0d1533"
    readonly property color paper: "#fbf0d5"

    scale: Qt.vector3d(1.05, 1.05, 1)

    // The scarf's ends turn about her neck.
    Node {
        position: Qt.vector3d(10, -98, -1)
        scale: Qt.vector3d(0.7, 0.9, 1)

        SequentialAnimation on eulerRotation.z {
            loops: Animation.Infinite
            NumberAnimation { to: 7; duration: 900; easing.type: Easing.InOutSine }
            NumberAnimation { to: 0; duration: 1100; easing.type: Easing.InOutSine }
        }

        Frame {
            area: Qt.rect(-4, -36, 130, 48)

            Cutout {
                color: traveller.paper
                outline: "M0-6C26-22 48-4 72-14C88-21 98-32 120-30L108-20L122-10C98-12 92 2 70 6C44 10 26-6 2 6Z"
            }
        }
    }

    Frame {
        area: Qt.rect(-106, 0, 214, 444)

        // Legs
        Cutout {
            color: traveller.ink
            outline: "M-22 345H0C0 375-9 400-9 420L-5 426V440H-8L-10 431L-20 440H-40C-30 434-20 428-18 418C-18 395-24 370-22 345Z"
        }
        Cutout {
            color: traveller.ink
            outline: "M14 345H36C44 372 42 398 48 416L54 421L56 436H53L49 428L42 440H22C32 433 39 427 39 416C33 394 20 372 14 345Z"
        }
        // Face and hair
        Cutout {
            color: traveller.paper
            outline: "M-20 48L-20 59L-26 68L-20 70.5L-20.5 74L-19 76L-19 80C-18 87-9 85-3 82L-3 100H11L12 44Z"
        }
        Cutout { color: traveller.ink; outline: "M-7 48L22 38C32 56 30 78 12 80C4 80-2 76-6 72C-2 66-3 56-7 48Z" }
        // Hat and its band
        Cutout { color: traveller.ink; outline: "M-26 40C-36 2 14-12 25 24Z" }
        Cutout { color: traveller.paper; outline: "M-27 29C-14 21 4 15 21 15L25 24L-26 40Z" }
        Cutout { color: traveller.ink; outline: "M-64 60C-44 30 30 10 68 24C48 46-24 64-64 60Z" }
        // Coat, with one hand on her hip
        Cutout {
            color: traveller.ink
            outline: "M-6 98H14C24 106 38 106 40 120C36 150 24 175 20 196C44 240 70 296 104 332C64 360 0 364-40 352C-34 300-30 240-16 196C-20 170-32 150-31 126C-30 108-16 108-6 98Z"
        }
        Cutout { color: traveller.ink; outline: "M28 107C44 108 62 146 78 170L24 212L16 200L58 168L28 138Z" }
        Cutout { color: traveller.ink; outline: "M-30 118C-38 140-44 176-47 198L-58 266L-47 268L-31 202L-16 150Z" }
        Cutout { color: "#214273"; outline: "M2 204H9C24 250 44 300 62 351L34 357C22 306 10 254 2 204Z" }
        Cutout { color: "#f7bf4f"; outline: "M-16 190H21.5L21 199H-17Z" }
        Cutout { color: traveller.paper; outline: "M-6 92L13 88L18 101C10 108-2 109-11 104Z" }
        // Suitcase and glove
        Rectangle { x: -66; y: 277; width: 26; height: 22; radius: 6; color: "transparent"; border { width: 4; color: traveller.ink } }
        Cutout { color: traveller.ink; outline: "M-58 264L-47 266L-46 279C-48 286-58 286-60 279Z" }
        Rectangle { x: -102; y: 293; width: 98; height: 68; radius: 7; color: "#f7bf4f" }
        Rectangle { x: -86; y: 293; width: 6; height: 68; color: traveller.ink }
        Rectangle { x: -26; y: 293; width: 6; height: 68; color: traveller.ink }
    }
}
