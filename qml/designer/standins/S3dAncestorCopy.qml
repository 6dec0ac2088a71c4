// qmllint disable unqualified
import QtQuick

// QML cannot reach an item's nodes, so this draws a Rectangle's fill or an Image again, and nothing for other items.
Item {
    id: root

    property S3dAncestorProbe probe

    readonly property Item original: probe?.ancestor ?? null
    readonly property int revision: S3dTypes.narrowed(probe?.parent)?.revision ?? 0
    readonly property Rectangle rectangle: original as Rectangle
    readonly property Image image: original as Image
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

    // With layer.enabled, an Image's texture would contain its children too.
    Loader {
        active: root.image?.status === Image.Ready && !root.tiled && !root.image.layer.enabled
        sourceComponent: PicturePass {
            readonly property rect shown: S3dRects.intersected(root.painted, Qt.rect(0, 0, root.width, root.height))
            readonly property bool flipsX: root.image?.mirror ?? false
            readonly property bool flipsY: root.image?.mirrorVertically ?? false

            x: shown.x
            y: shown.y
            width: shown.width
            height: shown.height
            source: root.image
            span: Qt.rect(flipsX ? root.painted.right : root.painted.left, flipsY ? root.painted.bottom : root.painted.top, flipsX ? -root.painted.width : root.painted.width, flipsY ? -root.painted.height : root.painted.height)
        }
    }
}
