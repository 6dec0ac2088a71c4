// qmllint disable unqualified
import QtQuick
import Shadows3D

// Paints an amount in its shadow's colour and fill.
RegionPaint {
    id: paint

    property ShadowItem drawing
    property TextureRegion amount
    readonly property rect footprint: amount?.area ?? Qt.rect(0, 0, 0, 0)

    compositor: drawing.compositor
    field: filled.output ?? amount
    within: drawing.coverage
    behind: drawing.picture.occluder
    restore: drawing.blendMode === ShadowBase.Normal ? 1 : 0
    tint: filled.output ? "transparent" : drawing.shadow.color
    image: filled.output ? 1 : 0
    blendMode: drawing.blendMode

    Loader {
        id: filled

        readonly property TextureRegion output: (item as FillView)?.output ?? null

        active: paint.drawing.shadow.fill !== null
        sourceComponent: FillView {
            drawing: paint.drawing
            amount: paint.amount
        }
    }
}
