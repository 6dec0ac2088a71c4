// qmllint disable unqualified
import QtQuick
import Shadows3D

// An outline in a layer. The outline's view of the casters covers the same area as the layer's hidden view.
OutlineItem {
    id: root

    readonly property bool shown: radius > 0 && effect.opacity > 0
    readonly property S3dRegion picture: effect.layer.hiddenView.output

    // What casts nothing is in the view too, since it hides the lines behind it.
    sceneContent: effect.layer.shownContent
    bounds: shown ? picture.area : Qt.rect(0, 0, 0, 0)
    surfaces.area: shown ? picture.span : Qt.rect(0, 0, 0, 0)

    ShadowPaint {
        id: paint

        shadowItem: root
        underCasters: false
        recolored: inkColors.output
    }

    RegionLoader {
        id: inkColors

        active: root.colors !== null
        sourceComponent: Filter {
            readonly property Item colors: (root.colors ?? input).texture
            readonly property vector4d colorsMap: root.colors?.map ?? Qt.vector4d(0, 0, 0, 0)
            readonly property Item filled: (paint.filledAmount ?? input).texture
            readonly property vector4d filledMap: paint.filledAmount?.map ?? Qt.vector4d(0, 0, 0, 0)
            readonly property color ink: paint.color
            readonly property real tint: root.tint

            shader: "inktint"
            input: root.amount
            wanted: input.span
            output.area: input.area
        }
    }

    S3dPaint {
        readonly property S3dRegion occluder: root.effect.layer.occluder.output

        region: occluder && color.a > 0 ? root.amount : null
        within: occluder
        tinted: true
        color: root.hiddenColor
        blendMode: root.blendMode
    }
}
