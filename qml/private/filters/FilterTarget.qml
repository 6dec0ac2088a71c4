import QtQuick
import Shadows3D

// A TextureRegion that an item's layer draws into. Qt takes a layer's size in logical pixels, so the span may be a little
// larger than what is wanted. Past the longest texture, the part nearest the view is kept.
TextureRegion {
    property Compositor compositor
    property rect wanted
    // How many of the compositor's texels one of its own is wide.
    property real texel: 1
    // Stretches the texture over exactly what is wanted.
    property bool exact: false

    readonly property real ratio: compositor?.ratio ?? 1
    readonly property int longest: (compositor?.textureLimit ?? 1) / ratio
    readonly property int width: Math.max(1, Math.min(Math.ceil((wanted.width / texel - 0.5) / ratio), longest))
    readonly property int height: Math.max(1, Math.min(Math.ceil((wanted.height / texel - 0.5) / ratio), longest))
    readonly property vector4d vector: Qt.vector4d(span.x, span.y, span.width, span.height)

    function start(first: real, length: real, kept: real, view: real): real {
        return first + Math.max(0, Math.min(Math.round(((view - kept) / 2 - first) / texel) * texel, length - kept));
    }

    span: {
        const place = wanted;
        if (exact || !compositor || place.width <= 0 || place.height <= 0)
            return place;
        const x = Math.round(width * ratio) * texel;
        const y = Math.round(height * ratio) * texel;
        if (x >= place.width && y >= place.height)
            return Qt.rect(place.x, place.y, x, y);
        return Qt.rect(start(place.x, place.width, x, compositor.width), start(place.y, place.height, y, compositor.height), x, y);
    }
}
