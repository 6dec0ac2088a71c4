import QtQuick
import QtQuick3D
import Shadows3D

// Fits a light's view to a layer. In the light's space, x and y run across the light and z along it. The "window" is
// what the view shows of x and y; with a point or spot light, of x / z and y / z.
QtObject {
    id: root

    property S3dLayer handle
    property Light light
    // No penumbra is narrower than a σ of this many times the gap, and no receiver is nearer than this to the layer.
    property real sigmaPerGap: 0
    property real leastGap: 0

    readonly property bool perspective: light !== null && !(light instanceof DirectionalLight)
    readonly property Bounds inScene: Bounds {
        handle: root.handle
    }
    readonly property vector3d centre: inScene.minimum.plus(inScene.maximum).times(0.5)
    readonly property matrix4x4 fromScene: {
        if (!light)
            return Qt.matrix4x4();
        const origin = perspective ? light.scenePosition : Qt.vector3d(0, 0, 0);
        const toLayer = centre.minus(origin);
        const z = (perspective && toLayer.length() > 1e-6 * inScene.size.length() ? toLayer : light.forward).normalized();
        // The axes must turn smoothly, or the edge would jump.
        const side = z.crossProduct(light.up);
        const x = (side.length() > 0.05 ? side : light.right.minus(z.times(z.dotProduct(light.right)))).normalized();
        const y = x.crossProduct(z);
        return Qt.matrix4x4(x.x, x.y, x.z, -x.dotProduct(origin), y.x, y.y, y.z, -y.dotProduct(origin), z.x, z.y, z.z, -z.dotProduct(origin), 0, 0, 0, 1);
    }
    readonly property Bounds along: Bounds {
        handle: root.handle
        transform: root.fromScene
    }
    readonly property Bounds across: Bounds {
        handle: root.handle
        transform: root.perspective ? Qt.matrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0).times(root.fromScene) : root.fromScene
    }
    // Only where the bounds are a guess.
    readonly property Bounds shape: Bounds {
        handle: root.handle.sceneContent.unbounded ? root.handle : null
        transform: root.across.transform
        tight: true
    }
    // The light is so close that part of the layer is beside it or behind it.
    readonly property bool inside: perspective && !along.empty && along.minimum.z <= 0
    readonly property bool empty: !light || across.empty

    readonly property real slack: Math.max(inScene.size.length() / 200, 1e-6 * Math.abs(along.maximum.z), 1e-9)
    readonly property real far: along.maximum.z + slack
    readonly property real near: perspective ? Math.max(along.minimum.z - slack, far / 500) : along.minimum.z - slack
    readonly property rect seen: {
        const wanted = Qt.rect(across.minimum.x, across.minimum.y, across.size.x + 1e-9, across.size.y + 1e-9);
        return perspective ? handle.compositor.intersected(wanted, Qt.rect(-4, -4, 8, 8)) : wanted;
    }
    // The width of a texel in the window. It is about one on screen, or up to two where all of the shadow is soft, and
    // changes in steps, so that the edge is calm.
    readonly property real texel: {
        const longest = Math.max(seen.width, seen.height, 1e-9);
        const onScreen = 1 / (handle.compositor as Compositor).scaleAt(centre) / (perspective ? Math.abs(near + far) / 2 : 1);
        const sigma = sigmaPerGap * (perspective ? 1 / (1 + Math.abs(far) / leastGap) : leastGap) || 0;
        const wanted = Math.max(onScreen, Math.min(sigma / 2, 2 * onScreen));
        const coarsest = (shape.empty ? longest : Math.max(shape.size.x, shape.size.y, longest / 8)) / 128;
        return Math.pow(2, Math.round(2 * Math.log2(Math.max(Math.min(wanted, coarsest), longest / 1600))) / 2);
    }
    readonly property real grain: 32 * handle.compositor.ratio
    readonly property size size: Qt.size(Math.round(Math.ceil((seen.width / texel + 24) / grain) * grain), Math.round(Math.ceil((seen.height / texel + 24) / grain) * grain))
    // Its origin keeps to a coarse grid, so that the mip levels do not shift under what stands still.
    readonly property rect window: Qt.rect(Math.floor(seen.x / texel / 16 - 0.25) * 16 * texel, Math.floor(seen.y / texel / 16 - 0.25) * 16 * texel, size.width * texel, size.height * texel)

    readonly property matrix4x4 projection: {
        const [x, y, z] = [2 / window.width, 2 / window.height, 1 / Math.max(far - near, 1e-9)];
        const left = -1 - window.x * x;
        const bottom = -1 - window.y * y;
        if (perspective)
            return Qt.matrix4x4(x, 0, left, 0, 0, y, bottom, 0, 0, 0, (far + near) * z, -2 * far * near * z, 0, 0, 1, 0);
        return Qt.matrix4x4(x, 0, 0, left, 0, y, 0, bottom, 0, 0, 2 * z, -(far + near) * z, 0, 0, 0, 1);
    }

    // The rectangle across the light, at the distance z, outside which the layer shades nothing.
    function section(z: real, softness: real): rect {
        const scale = perspective ? z : 1;
        const slant = perspective ? Math.hypot(1, Math.max(-seen.left, seen.right), Math.max(-seen.top, seen.bottom)) : 1;
        const penumbra = 1.3 * softness * slant * (z - near) + 2 * texel * scale;
        return Qt.rect(seen.x * scale - penumbra, seen.y * scale - penumbra, seen.width * scale + 2 * penumbra, seen.height * scale + 2 * penumbra);
    }
}
