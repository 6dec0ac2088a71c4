import QtQuick
import Shadows3D

// The input, kept outside the content `within`; or, if `inner` is 1, what it leaves of the inside.
Filter {
    property S3dRegion within
    property real inner: 0

    readonly property Item content: within.texture
    readonly property vector4d contentMap: within.map

    shader: "silhouette"
    output.area: inner > 0 ? within.area : input.area
}
