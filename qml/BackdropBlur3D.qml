// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Frosted glass: blurs what lies behind a layer's content, as CSS backdrop-filter and Figma's background blur.
Node {
    id: root

    property real blur: 24
    property real saturation: 1
    property color color: "transparent"
    property string css

    readonly property bool s3dNeedsLayer: true
    readonly property QtObject s3dBackdrop: CssBackdrop {
        id: pasted

        owner: root
        css: root.css
    }
    readonly property S3dShadow s3dEffect: S3dShadow {
        id: effect

        owner: root
        beneath: true
        needsLayer: true
        item: Loader {
            active: effect.live && effect.opacity > 0
            opacity: effect.opacity
            sourceComponent: Glass {
                effect: root.s3dEffect
                blur: pasted.blurOr(root.blur)
                saturation: pasted.saturationOr(root.saturation)
                color: root.color
            }
        }
    }
}
