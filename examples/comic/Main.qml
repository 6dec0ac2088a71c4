import QtQuick
import QtQuick.Controls.Basic
import Shadows3D

Rectangle {
    id: root

    property color ink: "#2b1b3d"
    readonly property list<ShadowFill> fills: [
        HalftoneFill { color: root.ink; size: 8; coverage: 0.4 },
        HatchFill { id: hatch; color: root.ink; size: 7 },
        TextureFill { size: 60 },
        VolumeFill { color: root.ink; size: 30; depth: 2.5; density: 2 },
        GradientFill {
            id: bands

            property real split: 0.4

            gradient: Gradient {
                GradientStop { position: bands.split; color: root.ink }
                GradientStop { position: bands.split; color: sceneLook.shade }
            }
        },
        CustomFill {
            property color color: root.ink
            property real size: 8
            property real sway: 5

            shader: Qt.resolvedUrl("waves.glsl")
        },
        ShadowFill {}
    ]
    readonly property PatternFill pattern: sceneLook.fill as PatternFill

    width: 1000
    height: 680
    color: "#fbefd5"

    Look {
        id: sceneLook
        fill: root.fills[chooser.currentIndex] ?? null
    }

    StillLife {
        anchors { left: parent.left; right: panel.left; top: parent.top; bottom: parent.bottom }
        look: sceneLook
        moving: motion.checked
    }

    ScrollView {
        id: panel

        anchors.right: parent.right
        width: 270
        height: parent.height
        padding: 16
        contentWidth: availableWidth
        background: Rectangle { color: "#fffaf0" }

        Column {
            width: panel.availableWidth
            spacing: 10

            ComboBox {
                id: chooser
                width: parent.width
                model: [qsTr("Halftone"), qsTr("Hatch"), qsTr("Texture"), qsTr("Volume"), qsTr("Gradient"),
                    qsTr("Custom: waves"), qsTr("Plain colour")]
                Accessible.name: qsTr("Fill")
            }

            ComboBox {
                width: parent.width
                visible: root.pattern !== null
                model: [qsTr("Fixed to the object"), qsTr("Fixed to the world"), qsTr("Fixed to the screen")]
                currentIndex: root.pattern ? root.pattern.space : 0
                Accessible.name: qsTr("Space")
                onActivated: index => root.pattern.space = index
            }

            Setting { target: sceneLook.fill; name: "size"; text: qsTr("Size"); from: 2; to: 100 }
            Setting { target: sceneLook.fill; name: "angle"; text: qsTr("Angle"); to: 180 }
            Setting { target: sceneLook.fill; name: "coverage"; text: qsTr("Coverage") }
            Setting { target: sceneLook.fill; name: "depth"; text: qsTr("Depth"); to: 10 }
            Setting { target: sceneLook.fill; name: "density"; text: qsTr("Density"); to: 6 }
            Setting { target: sceneLook.fill; name: "split"; text: qsTr("Dark band") }
            Setting { target: sceneLook.fill; name: "sway"; text: qsTr("Sway"); to: 12 }

            CheckBox {
                visible: sceneLook.fill === hatch
                text: qsTr("Crossed")
                onToggled: hatch.crossed = checked
            }

            Swatches {
                visible: !(sceneLook.fill instanceof TextureFill)
                text: qsTr("Ink")
                colors: ["#2b1b3d", "#b0123c", "#0b5c7a", "#ffe36e", "#ffffff"]
                current: root.ink
                onPicked: value => root.ink = value
            }

            Swatches {
                text: qsTr("Shade")
                colors: ["#e8688a", "#d02040", "#7f6bd6", "#3fa7c4", "#2b1b3d"]
                current: sceneLook.shade
                onPicked: value => sceneLook.shade = value
            }

            Setting { target: sceneLook; name: "feather"; text: qsTr("Feather") }
            Setting { target: sceneLook; name: "coreShadow"; text: qsTr("Core shadow") }

            Switch {
                id: motion
                text: qsTr("Move")
                checked: true
            }
        }
    }
}
