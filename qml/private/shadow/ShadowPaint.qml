// qmllint disable unqualified
import QtQuick
import Shadows3D

// Paints an amount in its shadow's colour and fill.
S3dPaint {
    id: paint

    property ShadowItem shadowItem
    property S3dRegion amount: shadowItem.amount
    // The index of this paint among the shadow's paints, from 0 at the bottom.
    property int paintOrder: 0
    // Whether the amount goes on under the casters.
    property bool underCasters: true
    // A premultiplied picture to paint in a layer, in place of the amount or its fill.
    property S3dRegion recolored

    readonly property S3dLayer shadowLayer: shadowItem.effect.layer
    readonly property S3dRegion shown: thinned.output ?? amount
    readonly property S3dRegion filledAmount: filled.output

    region: shadowItem.effect.inScene ? null : recolored ?? filled.output ?? shown
    within: shadowItem.coverage
    behind: shadowLayer?.occluder.output ?? null
    tinted: !recolored && !filled.output
    color: shadowItem.shadow.color
    blendMode: shadowItem.blendMode

    RegionLoader {
        id: thinned

        active: paint.underCasters && paint.amount !== null && paint.shadowLayer?.cards.length > 0 && (paint.shadowLayer.contentVisible || paint.shadowLayer.frosted)
        sourceComponent: UnderCards {
            shadowLayer: paint.shadowLayer
            input: paint.amount
        }
    }

    RegionLoader {
        id: filled

        active: !paint.shadowItem.effect.inScene && paint.shadowItem.shadow.fill !== null
        sourceComponent: FillView {
            shadowItem: paint.shadowItem
            amount: paint.shown
            color: paint.color
        }
    }

    Repeater {
        model: paint.shadowItem.effect.inScene ? paint.shadowItem.draws : 0

        ScenePaint {
            id: draw

            required property int index

            paintOrder: paint.paintOrder
            material: BehindMaterial {
                shadowItem: paint.shadowItem
                amount: paint.amount
                s3dPlain: Qt.vector4d(paint.color.r, paint.color.g, paint.color.b, paint.color.a)
                s3dStrength: paint.opacity
                s3dSecondDraw: draw.index > 0
            }
        }
    }
}
