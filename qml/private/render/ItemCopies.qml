// qmllint disable unqualified
import QtQuick
import Shadows3D

// Draws some of the user's items again, in texels, as far as they touch `area`.
Repeater {
    id: root

    property S3dItemWatch watch
    // Bottom first. Of an item that holds the watch, only what it draws itself is copied.
    property var candidates: []
    // `toTexels` maps from the coordinates of `space`.
    property Item space
    property matrix4x4 toTexels
    property rect area
    property S3dTexelGrid grid
    // For each copy: its `item`, whether that is `bare` of its children, the `matrix` to texels, and the texels `seen`.
    // A candidate that has been destroyed has no properties.
    readonly property var copies: candidates.filter(each => each.width !== undefined).map(planFor).filter(copy => !S3dRects.isEmpty(copy.seen))
    // The capture of the only copy, if that is all there is in `area`. Reading it saves drawing the copies.
    readonly property S3dRegion sole: isSole && first?.opacity === 1 ? firstRegion : null

    readonly property bool isSole: {
        const copy = copies[0];
        return copies.length === 1 && !copy.bare && copy.matrix.m11 > 0 && copy.matrix.m22 > 0 && copy.matrix.m12 === 0 && copy.matrix.m21 === 0 && copy.seen.width >= area.width && copy.seen.height >= area.height;
    }
    property ShaderEffectSource first
    readonly property S3dRegion firstRegion: S3dRegion {
        grid: root.grid
        texture: root.first
        span: root.isSole && root.first ? S3dRects.mapped(root.copies[0]?.matrix ?? Qt.matrix4x4(), root.first.sourceRect) : Qt.rect(0, 0, 0, 0)
    }

    function matrixOf(item: Item): matrix4x4 {
        return toTexels.times(watch.transformFrom(item, space));
    }

    function planFor(item: Item): var {
        const bare = S3dItems.holds(item, watch);
        const matrix = matrixOf(item);
        let seen = S3dRects.intersected(area, S3dRects.mapped(matrix, Qt.rect(0, 0, item.width, item.height)));
        if (!watch.hasContents(item, !bare))
            seen = Qt.rect(0, 0, 0, 0);
        else if (bare)
            seen = area;
        else if (seen.width < area.width || seen.height < area.height)
            seen = S3dRects.intersected(area, S3dRects.coarse(S3dRects.intersected(area, S3dRects.mapped(matrix, watch.boundsOf(item)))));
        // A capture has neither the item's own clip nor those of its ancestors.
        for (let clipper = item; clipper; clipper = clipper.parent) {
            if (clipper.clip)
                seen = S3dRects.intersected(seen, S3dRects.mapped(matrixOf(clipper), Qt.rect(0, 0, clipper.width, clipper.height)));
        }
        return { item, bare, matrix, seen };
    }

    model: copies.length

    Item {
        id: place

        required property int index
        readonly property var copy: root.copies[index] ?? null
        readonly property Item original: copy?.item ?? null
        readonly property matrix4x4 matrix: copy?.matrix ?? Qt.matrix4x4()
        readonly property bool bare: copy?.bare ?? false

        // A capture is cropped to what is seen, but a bare copy is not, and a turned clip is not a rectangle of texels.
        width: original?.width ?? 0
        height: original?.height ?? 0
        clip: (original?.clip ?? false) && (bare || matrix.m12 !== 0)
        transform: Matrix4x4 {
            matrix: place.matrix
        }

        Loader {
            active: place.bare && place.original !== null
            sourceComponent: BareCopy {
                watch: root.watch
                original: place.original
            }
        }

        ItemCapture {
            id: capture

            readonly property rect seen: place.copy?.seen ?? Qt.rect(0, 0, 1, 1)
            readonly property real ratio: root.grid.ratio
            // The whole texels that are seen, in the item's coordinates. The capture has just those, unless it is turned.
            readonly property rect wanted: S3dRects.mapped(place.matrix.inverted(), S3dRects.between(Math.round(seen.left), Math.round(seen.top), Math.round(seen.right), Math.round(seen.bottom)))
            readonly property size texelsPerPx: Qt.size(Math.hypot(place.matrix.m11, place.matrix.m21), Math.hypot(place.matrix.m12, place.matrix.m22))
            readonly property size logical: Qt.size(logicalFor(wanted.width * texelsPerPx.width), logicalFor(wanted.height * texelsPerPx.height))

            function logicalFor(texels: real): int {
                return Math.max(1, Math.min(Math.ceil(texels / ratio - 0.01), Math.floor(root.grid.textureLimit / ratio)));
            }

            x: wanted.x
            y: wanted.y
            width: Math.max(Math.round(logical.width * ratio) / texelsPerPx.width, wanted.width)
            height: Math.max(Math.round(logical.height * ratio) / texelsPerPx.height, wanted.height)
            opacity: root.watch.revision >= 0 ? root.watch.opacityOf(item) : 1
            watch: root.watch
            item: place.bare ? null : place.original
            sourceRect: Qt.rect(x, y, width, height)
            textureSize: S3dTextures.layerSize(logical.width, logical.height, ratio)
            Component.onCompleted: if (place.index === 0) root.first = capture
        }

        // From Qt 6.11 a ShaderEffectSource that draws itself is stretched to whole pixels of the window.
        ShaderEffect {
            id: picture

            readonly property Item source: capture

            anchors.fill: capture
            visible: capture.sourceItem !== null
            opacity: capture.opacity
            onWindowChanged: S3dTextures.keepShadersOf(picture)
        }
    }
}
