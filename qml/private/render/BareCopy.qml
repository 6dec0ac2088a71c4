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
    readonly property bool tiled: image?.fillMode >= Image.Tile && image.fillMode <= Image.TileHorizontally
    // Where the whole texture lies, which for an Image may be partly outside the item.
    readonly property rect painted: image ? Qt.rect(start(image.horizontalAlignment, width - image.paintedWidth), start(image.verticalAlignment, height - image.paintedHeight), image.paintedWidth, image.paintedHeight) : Qt.rect(0, 0, width, height)

    function start(alignment: int, room: real): real {
        return alignment === Image.AlignLeft || alignment === Image.AlignTop ? 0 : alignment === Image.AlignRight || alignment === Image.AlignBottom ? room : room / 2;
    }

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

    // Only an Image can repeat a picture.
    Image {
        anchors.fill: parent
        visible: root.tiled
        source: root.tiled ? Qt.resolvedUrl(root.image.source, root.image) : ""
        sourceSize: root.tiled ? root.image.sourceSize : undefined
        sourceClipRect: root.image?.sourceClipRect ?? Qt.rect(0, 0, 0, 0)
        fillMode: root.image?.fillMode ?? Image.Tile
        mirror: root.image?.mirror ?? false
        mirrorVertically: root.image?.mirrorVertically ?? false
        horizontalAlignment: root.image?.horizontalAlignment ?? Image.AlignHCenter
        verticalAlignment: root.image?.verticalAlignment ?? Image.AlignVCenter
    }

    // With layer.enabled, an item's texture would contain its children too.
    Loader {
        active: (root.view?.renderMode === View3D.Offscreen || (root.image?.status === Image.Ready && !root.tiled)) && !root.original.layer.enabled
        sourceComponent: ShaderEffect {
            readonly property Item source: root.image ?? texture
            readonly property rect shown: S3dRects.intersected(root.painted, Qt.rect(0, 0, root.width, root.height))
            readonly property bool flipsX: root.image?.mirror ?? false
            readonly property bool flipsY: root.image?.mirrorVertically ?? GraphicsInfo.api === GraphicsInfo.OpenGL
            readonly property vector4d straight: Qt.vector4d(shown.width, shown.height, shown.x - root.painted.x, shown.y - root.painted.y).times(Qt.vector4d(1 / root.painted.width, 1 / root.painted.height, 1 / root.painted.width, 1 / root.painted.height))
            readonly property vector4d sourceMap: Qt.vector4d(flipsX ? -straight.x : straight.x, flipsY ? -straight.y : straight.y, straight.z + (flipsX ? straight.x : 0), straight.w + (flipsY ? straight.y : 0))
            readonly property real gain: 1

            x: shown.x
            y: shown.y
            width: shown.width
            height: shown.height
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
