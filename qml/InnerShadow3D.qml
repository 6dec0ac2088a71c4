// qmllint disable unqualified
import QtQuick
import Shadows3D

// A shadow inside the layer's silhouette, above its content, as CSS inset.
ShadowBase {
    id: root

    property real horizontalOffset: 0
    property real verticalOffset: 2
    property real blur: 4
    property real spread: 0
    property int units: ShadowBase.Pixels

    s3dAbove: true
    s3dDrawing: Drawing {
        id: drawing

        shadow: root
        sight: stage.united(soft.sight, stage.grown(stage.whole, 1))
        footprint: paint.footprint

        CheckedSoftening {
            id: soft

            owner: root
            stage: drawing.stage
            input: drawing.content
            inset: true
            pixelsPerUnit: drawing.pixelsPer(root.units)
            horizontalOffset: root.horizontalOffset
            verticalOffset: root.verticalOffset
            blur: root.blur
            spread: root.spread
        }

        Silhouette {
            id: inside

            stage: drawing.stage
            input: soft.output
            within: drawing.content
            inner: 1
            wanted: within.span
        }

        ShadowPaint {
            id: paint

            drawing: drawing
            amount: inside.output
        }
    }
}
