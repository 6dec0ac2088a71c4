import QtQuick
import Shadows3D

// Clips the input to the outside of a shadow's casters. If `inner` is 1, inverts it and clips it to their inside.
Filter {
    property real inner: 0
    // The casters' picture. An outer shadow compensates for the content that is painted over it, so it needs the
    // content's real alpha, without solidAlpha.
    property S3dRegion within

    readonly property Item content: within.texture
    readonly property vector4d contentMap: within.map

    shader: "silhouette"
    wanted: inner > 0 ? within.span : S3dRects.aligned(input.span, 1)
    output.area: inner > 0 ? within.area : input.area
}
