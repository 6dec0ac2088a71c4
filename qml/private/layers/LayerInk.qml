// qmllint disable unqualified
import QtQuick
import Shadows3D

// Paints the lines of an outline in a layer.
Item {
    id: root

    property InkLines lines
    property S3dRegion amount: lines.output

    ShadowPaint {
        id: paint

        shadowItem: root.lines.outline
        amount: root.amount
        underCasters: false
        recolored: inkColors.output
    }

    RegionLoader {
        id: inkColors

        active: root.lines.colors !== null
        sourceComponent: Filter {
            readonly property Item colors: (root.lines.colors ?? input).texture
            readonly property vector4d colorsMap: root.lines.colors?.map ?? Qt.vector4d(0, 0, 0, 0)
            readonly property Item filled: (paint.filledAmount ?? input).texture
            readonly property vector4d filledMap: paint.filledAmount?.map ?? Qt.vector4d(0, 0, 0, 0)
            readonly property color ink: paint.color
            readonly property real tint: root.lines.outline.tint

            shader: "inktint"
            input: root.amount
            wanted: input.span
            output.area: input.area
        }
    }

    S3dPaint {
        readonly property S3dRegion occluder: root.lines.outline.effect.layer.occluder.output

        region: occluder && color.a > 0 ? root.amount : null
        within: occluder
        tinted: true
        color: root.lines.outline.hiddenColor
        blendMode: root.lines.outline.blendMode
    }
}
