// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// What a Rectangle, an Image or a View3D draws itself. A ShaderEffectSource cannot capture an item without its children.
Item {
    id: root

    property Item original
    property int revision

    readonly property Rectangle rectangle: original as Rectangle
    readonly property Image image: original as Image
    readonly property View3D view: original as View3D

    // Rectangle.gradient has no change signal.
    function copyGradient(): void {
        plain.gradient = rectangle?.gradient;
    }

    width: original?.width ?? 0
    height: original?.height ?? 0
    onRevisionChanged: copyGradient()
    Component.onCompleted: copyGradient()

    Rectangle {
        id: plain

        anchors.fill: parent
        visible: root.rectangle !== null
        color: root.rectangle?.color ?? "transparent"
        radius: root.rectangle?.radius ?? 0
    }

    Image {
        anchors.fill: parent
        source: root.image ? Qt.resolvedUrl(root.image.source, root.image) : ""
        fillMode: root.image?.fillMode ?? Image.Stretch
        mirror: root.image?.mirror ?? false
        horizontalAlignment: root.image?.horizontalAlignment ?? Image.AlignHCenter
        verticalAlignment: root.image?.verticalAlignment ?? Image.AlignVCenter
    }

    // With layer.enabled, a view's texture would contain its children too.
    Loader {
        active: root.view?.renderMode === View3D.Offscreen && !root.view.layer.enabled
        sourceComponent: ShaderEffect {
            readonly property Item source: texture
            readonly property vector4d sourceMap: GraphicsInfo.api === GraphicsInfo.OpenGL ? Qt.vector4d(1, -1, 0, 1) : Qt.vector4d(1, 1, 0, 0)
            readonly property real gain: 1

            width: root.width
            height: root.height
            fragmentShader: Qt.resolvedUrl("effects/passes/picture.frag.qsb")

            S3dTextureSource {
                id: texture

                s3dSource: root.view
                s3dAudience: root.view
                s3dStep: S3dDrawOrder.UsersView
            }
        }
    }
}
