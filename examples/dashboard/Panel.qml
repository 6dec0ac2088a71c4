// A pane of frosted glass. It is laid out as any item, and shown in the scene by a layer of its own.
import QtQuick
import QtQuick3D
import Shadows3D

Item {
    id: panel

    default property alias content: body.data
    required property Theme theme
    required property Node scene
    property alias title: heading.text

    readonly property Node pane: ScreenAnchor3D {
        parent: panel.scene
        target: panel

        ShadowLayer {
            y: hover.hovered ? 3 : 0
            solidAlpha: panel.theme.glass.a

            Behavior on y { NumberAnimation { duration: panel.theme.duration; easing.type: Easing.OutCubic } }

            BackdropBlur3D { css: "blur(18px) saturate(140%)" }
            CssShadow3D { css: panel.theme.shadow(hover.hovered ? "raised" : "panel"); transitionDuration: panel.theme.duration }
            Rectangle {
                x: -width / 2
                y: -height / 2
                width: panel.width
                height: panel.height
                radius: 24
                color: panel.theme.glass

                HoverHandler { id: hover }
                BoxShadow { css: panel.theme.shadow("rim") }
                Text {
                    id: heading

                    x: 22
                    y: 20
                    color: panel.theme.faint
                    font { pixelSize: 12; bold: true; letterSpacing: 1.4; capitalization: Font.AllUppercase }
                }
                Item {
                    id: body

                    anchors { fill: parent; topMargin: 44 }
                }
            }
        }
    }
}
