import QtQuick
import QtQuick3D
import Shadows3D

// A 3D pattern under the surface, ray-marched so that it has depth and parallax. The ink's alpha is `density` times the
// length of ink that the view ray passes through, in cells, up to 0.9.
PatternFill {
    id: fill

    // One cell, as a row or a column of square slices, front first. Red is the ink. Null gives a sphere in each cell.
    property Texture texture
    // Samples of `texture` along the ray, from 1 to 256; the cost is in proportion. The spheres need none.
    property int steps: 100
    // How far the ray goes, in cells, from 0 to 64.
    property real depth: 7.5
    // The alpha per cell of ink along the ray, from 0 to 1000.
    property real density: 1

    readonly property bool s3dSpheres: texture === null
    readonly property Texture s3dStrip: texture ? copy : unused
    readonly property bool s3dFromItem: own.item !== null
    readonly property bool s3dItemMisshapen: own.isMisshapen(own.itemSize)
    readonly property int s3dSteps: S3dReport.limited(fill, "steps", steps, 1, 256, 100)
    readonly property real s3dDepth: S3dReport.limited(fill, "depth", depth, 0, 64, 7.5)
    readonly property real s3dDensity: S3dReport.limited(fill, "density", density, 0, 1000, 1)

    shader: Qt.resolvedUrl("effects/fills/volume.glsl")

    MipmappedCopy {
        id: copy
        original: fill.texture ?? unused
    }

    // The sampler needs an image even for the spheres. A software renderer samples this placeholder, so keep it cheap.
    Texture {
        id: unused
        source: Qt.resolvedUrl("effects/fills/crosses.png")
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }

    QtObject {
        id: own

        readonly property Item item: fill.s3dStrip.sourceItem
        readonly property size itemSize: item ? Qt.size(Math.ceil(item.width), Math.ceil(item.height)) : Qt.size(0, 0)
        readonly property var image: [itemSize, fill.s3dStrip.textureData, fill.s3dStrip.source]

        function isMisshapen(shape: size): bool {
            return Math.max(shape.width, shape.height) % Math.min(shape.width, shape.height) > 0;
        }

        function check() {
            const shape = item ? itemSize : S3dTextures.sizeOf(fill.s3dStrip);
            if (isMisshapen(Qt.size(shape.width, shape.height))) {
                S3dReport.warn(fill, "strip", qsTr("The texture is %1 x %2 pixels, which is not a strip of square slices. Make one side a multiple of the other. The plain colour is drawn.")
                               .arg(shape.width).arg(shape.height));
            }
        }

        onImageChanged: later.restart()
    }

    // Delays check(), since an image may get its width and its height one after the other.
    Timer {
        id: later
        interval: 0
        running: true
        onTriggered: own.check()
    }
}
