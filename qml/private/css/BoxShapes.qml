import QtQuick
import Shadows3D

// Works out the rounded rectangles that a BoxShadow blurs, by the rules of CSS. Radii are in the order top left, top
// right, bottom left, bottom right.
S3dBoxPaint {
    property Item owner
    property real radius
    // Shadow objects, as S3dCss.read() returns them.
    property var shadows: []

    function parentsRadius(name: string, otherwise: real): real {
        const value = owner?.parent?.[name];
        return typeof value === "number" ? value : otherwise;
    }

    // A `radius` that is set on the BoxShadow overrides the parent's corner radii.
    function parentsCorner(name: string): real {
        return radius === parentsRadius("radius", 0) ? parentsRadius(name, radius) : radius;
    }

    // A Rectangle limits its radii to half its shorter side, so a radius taken from the parent is limited likewise.
    function corner(name: string, value: real): real {
        const drawn = S3dReport.limited(owner, name, value, 0, 1e6, 0);
        return Math.min(drawn, value === parentsRadius(name, parentsRadius("radius", 0)) ? Math.min(box.width, box.height) / 2 : 1e9);
    }

    // Corners that would overlap all shrink by one factor.
    function fitted(size: size, corners: vector4d): vector4d {
        const across = Math.max(corners.x + corners.y, corners.z + corners.w);
        const down = Math.max(corners.x + corners.z, corners.y + corners.w);
        return across > 0 ? corners.times(Math.min(1, size.width / across, size.height / down)) : corners;
    }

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
            radii: fitted(size, Qt.vector4d(grown(radii.x, growth), grown(radii.y, growth), grown(radii.z, growth), grown(radii.w, growth))),
            sigma: S3dReport.limited(owner, "blur", shadow.blur, 0, 512, 4) / 2,
            color: shadow.color ?? Qt.rgba(0, 0, 0, 1),
            inset: shadow.inset
        };
    }

    shapes: box.width > 0 && box.height > 0 ? shadows.map(shapeOf).reverse() : []
}
