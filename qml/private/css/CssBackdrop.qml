import QtQuick
import Shadows3D

// The blur and the saturation in a `backdrop-filter`.
QtObject {
    // The object that warnings name.
    property QtObject owner
    property string css

    readonly property var result: css ? S3dCss.checked(owner, S3dCss.backdropOf(css)) : null
    // Twice σ, in px.
    readonly property real blur: result?.blur ?? 0
    readonly property real saturation: result?.saturation ?? 1
}
