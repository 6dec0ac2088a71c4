// qmllint disable unqualified
import QtQuick
import Shadows3D

// Draws the shadows of an ItemShadow. Its coordinates are the texels of the watch's grid.
Item {
    id: root

    property S3dItemWatch watch
    // Shadow objects, as S3dCss describes them.
    property var shadows: []
    property color currentColor
    // The CssAmount of each shadow.
    property var amounts: []

    opacity: watch.revision >= 0 ? watch.opacityOf(watch.space) : 1
    transform: Matrix4x4 {
        matrix: root.watch.revision >= 0 ? root.watch.transformFrom(root.watch.space, root.watch).times(root.watch.toTexels.inverted()) : Qt.matrix4x4()
    }

    Workshop {
        id: workshop

        ItemSilhouette {
            id: silhouette

            watch: root.watch
        }
    }

    Repeater {
        model: root.shadows.length

        S3dPaint {
            id: paint

            required property int index
            readonly property var shadow: root.shadows[index] ?? null

            z: -index
            region: filtered.amount
            tinted: true
            color: filtered.color
            caster: root.watch.space
            look: Qt.point(shadow?.blur ?? 0, shadow?.spread ?? 0)
            Component.onCompleted: root.amounts = Object.assign([...root.amounts], { [index]: filtered })

            CssAmount {
                id: filtered

                parent: workshop.room
                owner: root.watch.owner
                content: silhouette.output
                shadow: paint.shadow
                leastSigma: 2
                color: shadow?.color ?? root.currentColor
                before: S3dCss.isChained(root.shadows, paint.index) ? root.amounts[paint.index - 1] ?? null : null
            }
        }
    }
}
