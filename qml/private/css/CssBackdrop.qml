import QtQuick
import Shadows3D

// The blur and the saturation in a `backdrop-filter`.
QtObject {
    // The object that warnings name.
    property QtObject owner
    property string css

    readonly property var result: css ? S3dCss.checked(owner, S3dCss.backdropOf(css)) : null

    // These return the value that is drawn: that of `css`, or else the owner's. The blur is twice σ, in px.
    function blurOr(own: real): real {
        return S3dReport.limited(owner, "blur", result?.blur ?? own, 0, 512, 24);
    }

    function saturationOr(own: real): real {
        return S3dReport.limited(owner, "saturation", result?.saturation ?? own, 0, 4, 1);
    }
}
