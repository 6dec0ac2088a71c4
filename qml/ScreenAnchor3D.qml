import QtQuick
import QtQuick3D
import Shadows3D

// A Node that stands where the camera sees a 2D item, faces the camera, and is scaled so that one unit is one px.
Node {
    id: root

    property Item target
    property real distance: 500
    readonly property real width: s3dAnchor.size.width
    readonly property real height: s3dAnchor.size.height

    readonly property S3dScreenAnchor s3dAnchor: S3dScreenAnchor {
        node: root
        target: root.target
        distance: S3dReport.limited(root, "distance", root.distance, -Infinity, Infinity, 500)
    }
}
