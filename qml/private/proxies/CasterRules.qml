import QtQuick

// The values that all materials in one view of casters share.
QtObject {
    // The near plane's distance over the far plane's, or 1 without perspective.
    property real nearOverFar: 1
    // Whether the view keeps the depth of the last face that points to the eye, or else that of the first face.
    property bool keepsFarthest: false
}
