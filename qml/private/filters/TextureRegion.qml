import QtQuick

// A texture and its place, in texels. Its rim is transparent wherever it can be sampled past, so no shader has to
// test for the outside.
QtObject {
    property Item texture
    property rect span
    // The part of the span that holds anything.
    property rect area: span
    // A View3D's texture is upside down on OpenGL.
    property bool flipped: false
    // Picks the amount out of a texel.
    property vector4d channel: Qt.vector4d(0, 0, 0, 1)

    // A position times xy, plus zw, is a texture coordinate.
    readonly property vector4d map: {
        const place = span;
        const x = 1 / Math.max(place.width, 1);
        const y = (flipped ? -1 : 1) / Math.max(place.height, 1);
        return Qt.vector4d(x, y, -place.x * x, (flipped ? 1 : 0) - place.y * y);
    }
}
