import QtQuick
import QtQuick3D

Node {
    id: skyline

    readonly property color distant: "#1f5f7c"

    Node {
        z: -10

        Tower { x: -10; span: 70; rise: 300; color: skyline.distant }
        Tower { x: 40; span: 104; rise: 376; color: skyline.distant }
        Tower { x: 144; span: 66; rise: 398; spire: 50; color: skyline.distant }
        Tower { x: 210; span: 104; rise: 384; color: skyline.distant }
        Tower { x: 314; span: 112; rise: 370; color: skyline.distant }
        Tower { x: 426; span: 112; rise: 356; color: skyline.distant }
        Tower { x: 538; span: 110; rise: 200; color: skyline.distant }
        Tower { x: 648; span: 150; rise: 200; color: skyline.distant }
        Tower { x: 900; span: 80; rise: 330; color: skyline.distant }
    }

    Tower { x: 30; span: 110; rise: 300 }
    Tower { x: 140; span: 74; rise: 236 }
    Tower { x: 214; span: 92; rise: 284 }
    Tower { x: 306; span: 72; rise: 216 }
    Tower { x: 378; span: 88; rise: 262 }
    Tower { x: 466; span: 74; rise: 196 }
    Tower { x: 540; span: 60; rise: 216; spire: 44 }
    Tower { x: 600; span: 84; rise: 152 }
    Tower { x: 684; span: 80; rise: 170 }
    Tower { x: 764; span: 166; rise: 408; spire: 44 }
    Tower { x: 930; span: 60; rise: 226 }
}
