import QtQuick
import Shadows3D

// A Softening from a user's four values, held to their limits in px.
Softening {
    required property QtObject owner
    required property real horizontalOffset
    required property real verticalOffset
    required property real blur
    required property real spread
    property real pixelsPerUnit: 1
    property bool inset: false

    function texels(name: string, value: real, minimum: real, maximum: real, fallback: real): real {
        const pixels = pixelsPerUnit > 0 ? value * pixelsPerUnit : 0;
        return S3dReport.limited(owner, name, pixels, minimum, maximum, Math.min(fallback * pixelsPerUnit, maximum)) * stage.ratio;
    }

    offset: Qt.point(texels("horizontalOffset", horizontalOffset, -2048, 2048, 0), texels("verticalOffset", verticalOffset, -2048, 2048, inset ? 2 : 4))
    sigma: texels("blur", blur, 0, 512, 4) / 2
    growth: texels("spread", spread, -256, 256, 0) * (inset ? -1 : 1)
}
