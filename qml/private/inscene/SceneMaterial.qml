import QtQuick
import Shadows3D

// The base of the materials that paint a single shadow in the user's scene.
OverlayMaterial {
    property ShadowItem shadowItem
    property real s3dStrength: 1

    property vector4d s3dPlain: {
        const color = shadowItem.shadow.color;
        return Qt.vector4d(color.r, color.g, color.b, color.a);
    }
    readonly property real s3dOpacity: s3dStrength * shadowItem.opacity * shadowItem.effect.opacity

    hostItem: shadowItem
    compositor: shadowItem.casters.compositor as S3dCompositor
    viewState: shadowItem.viewState
    s3dBlendMode: shadowItem.blendMode
    s3dUnderItems: shadowItem.effect.inScene?.overlay.underItems ?? false
    s3dFill: shadowItem.shadow.fill
}
