import QtQuick
import Shadows3D

// A Softening that is set from a user's offsets, blur and spread, each clamped to its range in px.
Softening {
    property QtObject owner
    property real horizontalOffset
    property real verticalOffset
    property real blur
    property real spread
    property real pixelsPerUnit: 1
    property bool inset: false

    function checked(name: string, value: real, minimum: real, maximum: real, fallback: real): real {
        const pixels = pixelsPerUnit > 0 ? value * pixelsPerUnit : 0;
        return S3dReport.limited(owner, name, pixels, minimum, maximum, Math.min(fallback * pixelsPerUnit, maximum));
    }

    offset: Qt.point(checked("horizontalOffset", horizontalOffset, -2048, 2048, 0) * grid.densities.width,
                     checked("verticalOffset", verticalOffset, -2048, 2048, inset ? 2 : 4) * grid.densities.height)
    sigma: checked("blur", blur, 0, 512, 4) / 2 * density
    growth: checked("spread", spread, -256, 256, 0) * (inset ? -1 : 1) * density
}
