// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// What the layers of one ShadowView share. Its coordinates are the texels of the view's texture.
S3dCompositor {
    id: compositor

    readonly property rect whole: Qt.rect(0, 0, width, height)
    // Texels to a px, for what is the same in all directions.
    readonly property real density: Math.sqrt(densities.width * densities.height)
    // Where the background has drawn anything, while `coverageDemand` is claimed.
    readonly property TextureRegion coverage: ownAlpha ? own : (again.item as BackgroundView)?.output ?? null
    readonly property alias coverageDemand: coverageDemand
    readonly property alias receiver: receiver
    readonly property ToneCurve tone: ToneCurve {
        finder: finder
    }

    // An item's layer would hold the shadows too, and an effect may lose the alpha.
    readonly property bool ownAlpha: transparent && !finder.hasEffects && !view.layer.enabled
    readonly property bool transparent: (view as View3D).environment?.backgroundMode === SceneEnvironment.Transparent
    // Where the camera's axis meets the view: the origin of a fill's pixels.
    readonly property vector3d axis: {
        const point = projection.column(3).minus(projection.column(2));
        return Qt.vector3d((1 + point.x / point.w) * width / 2, (1 - point.y / point.w) * height / 2, 0);
    }
    // From texels and clip-space depth to the camera's space. Far from the scene's origin, the inverse of toTexels would
    // be too coarse.
    readonly property matrix4x4 toCamera: Qt.matrix4x4(width / 2, 0, 0, width / 2, 0, -height / 2, 0, height / 2, 0, 0, 1, 0, 0, 0, 0, 1).times(projection).inverted()
    readonly property TextureRegion own: TextureRegion {
        texture: tap
        span: compositor.whole
        flipped: compositor.GraphicsInfo.api === GraphicsInfo.OpenGL
    }

    // Texels per scene unit at a point of the scene, or 0 behind the camera.
    function scaleAt(point: vector3d): real {
        const w = toTexels.row(3).dotProduct(Qt.vector4d(point.x, point.y, point.z, 1));
        return w > 0 ? Math.abs(projection.m22) * height / 2 / w : 0;
    }

    // The plane through the origin of `frame` and across its z axis, after a transform from the scene. The depth at a
    // point (x, y) is x * result.x + y * result.y + result.w, from 0 at the near plane to 1 at the far one.
    function depthPlane(frame: matrix4x4, toClip: matrix4x4): vector4d {
        // Qt 6.4's qmllint crashes on a method of a matrix4x4 parameter.
        const matrix = Qt.matrix4x4().times(toClip).times(frame);
        const [a, b, c] = [0, 1, 3].map(index => matrix.column(index));
        const minor = (i, j, k) => a[i] * (b[j] * c[k] - b[k] * c[j]) - a[j] * (b[i] * c[k] - b[k] * c[i]) + a[k] * (b[i] * c[j] - b[j] * c[i]);
        const divisor = 2 * (minor("x", "y", "w") || 1e-12);
        return Qt.vector4d(-minor("y", "z", "w") / divisor, minor("x", "z", "w") / divisor, 0, minor("x", "y", "z") / divisor + 0.5);
    }

    // The bounds on screen of a convex shape with these corners in the scene.
    function around(corners: var): rect {
        const points = corners.map(corner => toTexels.times(Qt.vector4d(corner.x, corner.y, corner.z, 1)));
        if (points.every(point => !(point.w > 0)))
            return Qt.rect(0, 0, 0, 0);
        if (points.some(point => !(point.w > 0)))
            return whole;
        const xs = points.map(point => point.x / point.w);
        const ys = points.map(point => point.y / point.w);
        const [left, top] = [Math.min(...xs), Math.min(...ys)];
        return intersected(Qt.rect(left - 2, top - 2, Math.max(...xs) - left + 4, Math.max(...ys) - top + 4), whole);
    }

    Component.onDestruction: retire()
    transform: Scale {
        xScale: compositor.view.width / Math.max(compositor.width, 1)
        yScale: compositor.view.height / Math.max(compositor.height, 1)
    }

    S3dViewFinder {
        id: finder
    }

    S3dTextureSource {
        id: tap

        s3dSource: compositor.ownAlpha && coverageDemand.claimed ? compositor.view : null
        s3dRank: 20
    }

    RegionUnion {
        id: coverageDemand

        compositor: compositor
    }

    Loader {
        id: again

        active: !compositor.ownAlpha && coverageDemand.claimed
        sourceComponent: BackgroundView {
            compositor: coverageDemand.compositor
            area: coverageDemand.area
        }
    }

    Receiver {
        id: receiver

        compositor: compositor
        sceneContent: compositor.background
    }
}
