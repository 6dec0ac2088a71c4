// A pane of frosted glass, with a layer of its own.
import QtQuick
import Shadows3D

ShadowLayer {
    id: panel

    default property alias content: body.data
    required property Theme theme
    // On the screen, from its middle, with y down.
    property rect area
    property alias title: heading.text

    position: Qt.vector3d(area.x + area.width / 2, -area.y - area.height / 2, 0)
    solidAlpha: theme.glass.a
    data: [
        BackdropBlur3D { blur: 36; saturation: 1.4 },
        CssShadow3D { css: panel.theme.shadow("panel") },
        Rectangle {
            x: -width / 2
            y: -height / 2
            width: panel.area.width
            height: panel.area.height
            radius: 24
            color: panel.theme.glass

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
    ]
}
