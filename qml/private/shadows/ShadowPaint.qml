// qmllint disable unqualified
import QtQuick
import Shadows3D

// Paints an amount in its shadow's colour and fill.
S3dPaint {
    id: paint

    property ShadowItem shadowItem
    property S3dRegion amount: shadowItem.amount

    region: filled.output ?? amount
    within: shadowItem.coverage
    behind: shadowItem.shadowLayer.occluder.output
    tinted: !filled.output
    color: shadowItem.shadow.color
    blendMode: shadowItem.blendMode

    Loader {
        id: filled

        readonly property S3dRegion output: (item as FillView)?.output ?? null

        active: paint.shadowItem.shadow.fill !== null
        sourceComponent: FillView {
            shadowItem: paint.shadowItem
            amount: paint.amount
        }
    }
}
