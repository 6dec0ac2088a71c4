// qmllint disable unqualified
import QtQuick
import Shadows3D

// The amount of one shadow of a CSS list.
Item {
    id: root

    // The casters' picture, with and without solidAlpha applied.
    property S3dRegion content
    property S3dRegion picture: content
    property color color
    property alias leastSigma: soft.leastSigma
    property QtObject owner
    // One shadow object as S3dCss describes it, or null.
    property var shadow: null
    // The previous CssAmount in a filter chain, whose shadow is a caster for this part; or null.
    property Item before

    readonly property bool inset: shadow?.inset ?? false
    readonly property S3dRegion casters: joined.output ?? content
    readonly property S3dRegion amount: confined.output ?? soft.output
    // How far this part's casters (`start`) and its shadow (`reach`) may extend beyond the content, in texels.
    readonly property real start: ofBefore("reach") ?? 0
    readonly property real reach: start + Math.max(Math.abs(soft.offset.x), Math.abs(soft.offset.y)) + 3.5 * soft.sigma
    readonly property rect sourceRect: S3dRects.united(S3dRects.grown(soft.sourceRect, start), S3dRects.grown(soft.grid.whole, 1))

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
            input: root.ofBefore("casters") ?? root.content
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
            within: root.inset ? root.content : root.picture
            inner: Number(root.inset)
        }
    }
}
