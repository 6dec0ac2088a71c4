// qmllint disable unqualified
import QtQuick
import Shadows3D

// One shadow of a CSS list.
Item {
    id: root

    property ShadowItem shadowItem
    property QtObject owner
    // One shadow object from S3dCss.read(), or null.
    property var shadow: null
    // The previous CssPart in a filter chain, whose shadow is a caster for this part; or null.
    property Item before
    property alias paintOrder: paint.paintOrder

    readonly property bool inset: shadow?.inset ?? false
    readonly property S3dRegion casters: joined.output ?? shadowItem.content
    readonly property S3dRegion amount: confined.output ?? soft.output
    readonly property alias color: paint.color
    // How far this part's casters (`start`) and its shadow (`reach`) may extend beyond the content, in texels.
    readonly property real start: ofBefore("reach") ?? 0
    readonly property real reach: start + Math.max(Math.abs(soft.offset.x), Math.abs(soft.offset.y)) + 3.5 * soft.sigma
    readonly property rect sourceRect: S3dRects.united(S3dRects.grown(soft.sourceRect, start), S3dRects.grown(soft.viewState.whole, 1))

    // Reads a property of `before`, which is typed as Item because a QML type cannot name itself.
    function ofBefore(name: string): var {
        return before?.[name];
    }

    RegionLoader {
        id: joined

        active: root.before !== null
        sourceComponent: Filter {
            readonly property S3dRegion earlier: root.ofBefore("amount") ?? input
            readonly property Item shadow: earlier.texture
            readonly property vector4d shadowMap: earlier.map
            readonly property real strength: root.ofBefore("color")?.a ?? 0

            shader: "join"
            input: root.ofBefore("casters") ?? root.shadowItem.content
            wanted: S3dRects.coarse(S3dRects.grown(output.area, 2))
            output.area: S3dRects.united(input.area, earlier.area)
        }
    }

    CheckedSoftening {
        id: soft

        owner: root.owner
        input: root.casters
        inset: root.inset
        horizontalOffset: root.shadow?.x ?? 0
        verticalOffset: root.shadow?.y ?? 0
        blur: root.shadow?.blur ?? 0
        spread: root.shadow?.spread ?? 0
    }

    RegionLoader {
        id: confined

        active: root.shadow?.kind === "box"
        sourceComponent: Silhouette {
            input: soft.output
            shadowItem: root.shadowItem
            inner: Number(root.inset)
        }
    }

    ShadowPaint {
        id: paint

        shadowItem: root.shadowItem
        amount: root.amount
        color: root.shadow?.color ?? root.shadowItem.shadow.color
    }
}
