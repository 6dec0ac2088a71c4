import QtQuick
import Shadows3D

// Works out the rounded rectangles that a BoxShadow blurs, by the rules of CSS. Radii are in the order top left, top
// right, bottom left, bottom right.
S3dBoxPaint {
    property Item owner
    property Corners corners
    // Shadow objects, as S3dCss.read() returns them.
    property var shadows: []

    // Applies the spread to a corner radius. A radius that is small relative to the spread grows less, so that a square
    // corner stays square. A radius that is large relative to the box grows in full, so that a disc stays a disc.
    function grown(radius: real, growth: real): real {
        if (radius >= growth)
            return Math.max(radius + growth, 0);
        const share = Math.min(2 * radius / Math.max(box.width, box.height), 1);
        return radius + growth * (1 - Math.pow(1 - radius / growth, 3) * (1 - Math.pow(share, 3)));
    }

    function shapeOf(shadow: var): var {
        const growth = S3dReport.limited(owner, "spread", shadow.spread, -256, 256, 0) * (shadow.inset ? -1 : 1);
        const size = Qt.size(Math.max(box.width + 2 * growth, 0), Math.max(box.height + 2 * growth, 0));
        const left = S3dReport.limited(owner, "horizontalOffset", shadow.x, -2048, 2048, 0) + (box.width - size.width) / 2;
        const top = S3dReport.limited(owner, "verticalOffset", shadow.y, -2048, 2048, 4) + (box.height - size.height) / 2;
        return {
            rect: Qt.rect(left, top, size.width, size.height),
            radii: corners.fitted(size, Qt.vector4d(grown(radii.x, growth), grown(radii.y, growth), grown(radii.z, growth), grown(radii.w, growth))),
            sigma: S3dReport.limited(owner, "blur", shadow.blur, 0, 512, 4) / 2,
            color: shadow.color ?? Qt.rgba(0, 0, 0, 1),
            inset: shadow.inset
        };
    }

    box: corners.size
    radii: corners.radii
    shapes: box.width > 0 && box.height > 0 ? shadows.map(shapeOf).reverse() : []
}
