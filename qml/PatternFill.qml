import QtQuick
import Shadows3D

// The base of the fills that repeat. Its shader can `#include <pattern.glsl>`, and need then draw only one tile.
CustomFill {
    id: fill

    enum Space { Object, World, Screen }

    // Object and World are in scene units and need no UVs; Screen is in px. In a screen shadow all three are in px,
    // and Object follows the layer's origin.
    property int space: PatternFill.Object
    // The size of one tile or cell; at least 0.001.
    property real size: 12
    // Moves the pattern, in the units of `size`.
    property vector3d offset
    property color color: "black"

    property real s3dDefaultSize: 12
    readonly property int s3dSpace: S3dReport.limited(fill, "space", space, 0, 2, 0)
    readonly property real s3dSize: S3dReport.limited(fill, "size", size, 0.001, 1e9, s3dDefaultSize)
    readonly property vector3d s3dOffset: Qt.vector3d(S3dReport.limited(fill, "offset", offset.x, -1e9, 1e9, 0),
                                                      S3dReport.limited(fill, "offset", offset.y, -1e9, 1e9, 0),
                                                      S3dReport.limited(fill, "offset", offset.z, -1e9, 1e9, 0))
}
