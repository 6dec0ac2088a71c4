// The textures are drawn by items, so that the QML needs no image file.
import QtQuick

ChoiceSetting {
    options: [
        Option { key: "none"; text: qsTr("None"); code: "null" },
        Option {
            key: "checks"
            text: qsTr("Checks")
            code: ["Texture {",
                   "    sourceItem: Item {",
                   "        width: 64; height: 64",
                   "        Rectangle { width: 32; height: 32 }",
                   "        Rectangle { x: 32; y: 32; width: 32; height: 32 }",
                   "    }",
                   "}"].join("\n")
        },
        Option {
            key: "rings"
            text: qsTr("Rings")
            code: ["Texture {",
                   "    sourceItem: Rectangle {",
                   "        width: 64; height: 64; radius: 32",
                   '        color: "transparent"',
                   '        border.color: "white"; border.width: 9',
                   "    }",
                   "}"].join("\n")
        },
        Option {
            key: "stripes"
            text: qsTr("Stripes")
            code: ["Texture {",
                   "    scaleV: 5",
                   "    sourceItem: Rectangle {",
                   '        width: 64; height: 64; color: "#ee5a36"',
                   "        Rectangle { width: 64; height: 32 }",
                   "    }",
                   "}"].join("\n")
        }
    ]
}
