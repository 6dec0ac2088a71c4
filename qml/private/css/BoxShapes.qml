import QtQuick
import Shadows3D

// Works out the rounded rectangles that a BoxShadow blurs, by the rules of CSS. Radii are in the order top left, top
// right, bottom left, bottom right.
S3dBoxPaint {
    property Item owner
    property Corners corners
    // Shadow objects, as S3dCss describes them.
    property var shadows: []

    // Returns the width of the border that is drawn round the owner. An owner with margins has placed itself.
    function borderWidth(): real {
        const rectangle = owner.parent as Rectangle;
        if (rectangle?.width !== box.width || rectangle.height !== box.height || !borderOf(rectangle).isSet)
            return 0;
        const pen = rectangle.border;
        if (!(pen.width > 0) || pen.color.a === 0)
            return 0;
        const ratio = Screen.devicePixelRatio;
        const drawn = !pen.pixelAligned ? pen.width : Math.round(pen.width) < 1 ? 0 : Math.round(pen.width * ratio) / ratio;
        return Math.min(drawn, box.width / 2, box.height / 2);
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
        const border = shadow.inset ? borderWidth() : 0;
        const spread = S3dReport.limited(owner, "spread", shadow.spread, -256, 256, 0) * (shadow.inset ? -1 : 1);
        const corner = radius => grown(Math.max(radius - border, 0), spread);
        const size = Qt.size(Math.max(box.width + 2 * (spread - border), 0), Math.max(box.height + 2 * (spread - border), 0));
        const left = S3dReport.limited(owner, "horizontalOffset", shadow.x, -2048, 2048, 0) + (box.width - size.width) / 2;
        const top = S3dReport.limited(owner, "verticalOffset", shadow.y, -2048, 2048, 4) + (box.height - size.height) / 2;
        return {
            rect: Qt.rect(left, top, size.width, size.height),
            radii: corners.fitted(size, Qt.vector4d(corner(radii.x), corner(radii.y), corner(radii.z), corner(radii.w))),
            sigma: S3dReport.limited(owner, "blur", shadow.blur, 0, 512, 4) / 2,
            color: shadow.color ?? Qt.rgba(0, 0, 0, 1),
            inset: shadow.inset,
            border: border
        };
    }

    function fitsABox(shadow: var): bool {
        if (shadow.kind === "text")
            S3dReport.warn(owner, "text-shadow", qsTr("A text-shadow follows the letters and not the box, so it is left out. Give the Text an ItemShadow."));
        return shadow.kind !== "text";
    }

    box: corners.size
    radii: corners.radii
    shapes: box.width > 0 && box.height > 0 ? shadows.filter(fitsABox).map(shapeOf).reverse() : []
}
