import QtQuick
import QtQuick3D
import Shadows3D

// The amount of a contact shadow. The casters are drawn from below and sorted into four bands of height, each with its
// own blur. In a layer, the last pass projects the result onto the screen. In the scene, it stays in the bands' texels.
Item {
    id: root

    property ShadowItem shadowItem
    property alias selection: fromBelow.selection
    property real range: 0
    property real softness: 0
    readonly property S3dRegion output: laid.output

    readonly property S3dViewState viewState: shadowItem.viewState
    readonly property Node ground: shadowItem.shadow
    readonly property bool active: shadowItem.effect.opacity > 0
    // From the ground's space to the scene, without the ground's scale.
    readonly property matrix4x4 toScene: {
        const frame = ground.sceneTransform;
        const y = frame.column(1).toVector3d().normalized();
        const z = frame.column(0).toVector3d().crossProduct(y).normalized();
        const x = y.crossProduct(z);
        return Qt.matrix4x4(x.x, y.x, z.x, frame.m14, x.y, y.y, z.y, frame.m24, x.z, y.z, z.z, frame.m34, 0, 0, 0, 1);
    }
    readonly property vector3d extent: bounds.size
    readonly property real longest: Math.max(shape.size.x, shape.size.z, 1e-9)
    // The height at which the shadow fades out. Flat casters have no height, so their width sets a minimum.
    readonly property real reach: range > 0 ? range : Math.max(shape.size.y, longest / 10)
    readonly property real slack: Math.max(longest, shape.size.y) / 200
    readonly property bool empty: !active || bounds.empty || bounds.minimum.y >= reach || bounds.maximum.y < -slack

    readonly property vector4d bands: Qt.vector4d(0, 0.15, 0.45, 1)
    // The size of a texel in scene units. It changes in steps, and is coarse enough for the widest blur.
    readonly property real texel: Math.pow(2, Math.ceil(2 * Math.log2(Math.max(longest / 256, extent.x / 1024, extent.z / 1024, softness * reach / 500))) / 2)
    readonly property real grain: 16 * viewState.ratio
    readonly property size size: Qt.size(Math.round(Math.ceil((extent.x / texel + 6) / grain) * grain), Math.round(Math.ceil((extent.z / texel + 6) / grain) * grain))
    readonly property point corner: Qt.point((Math.floor(bounds.minimum.x / texel) - 2) * texel, (Math.floor(bounds.minimum.z / texel) - 2) * texel)
    readonly property real low: bounds.minimum.y - slack
    readonly property real high: Math.min(bounds.maximum.y, reach) + slack
    // From the bands' texels to the scene. The bands are seen from below, so their y runs along -z.
    readonly property matrix4x4 fromBands: toScene.times(Qt.matrix4x4(texel, 0, 0, corner.x, 0, 0, 1, 0, 0, -texel, 0, corner.y + size.height * texel, 0, 0, 0, 1))

    // The blur at a height that is given as a share of `reach`, in the bands' texels. A tenth of `reach` is added to
    // the height, so that the shadow shows around the contact.
    function sigma(height: real): real {
        return S3dPenumbra.sigmaPerGap(softness) * reach * (height + 0.1) / texel;
    }

    // The bounds on screen of a convex shape with these corners in the scene.
    function onScreen(corners: var): rect {
        const points = corners.map(corner => viewState.toTexels.times(Qt.vector4d(corner.x, corner.y, corner.z, 1)));
        if (points.every(point => !(point.w > 0)))
            return Qt.rect(0, 0, 0, 0);
        if (points.some(point => !(point.w > 0)))
            return viewState.whole;
        const xs = points.map(point => point.x / point.w);
        const ys = points.map(point => point.y / point.w);
        return S3dRects.intersected(S3dRects.between(Math.min(...xs) - 2, Math.min(...ys) - 2, Math.max(...xs) + 2, Math.max(...ys) + 2), viewState.whole);
    }

    component Band: Blur {
        readonly property Item texture: output.texture
    }

    Bounds {
        id: bounds

        casters: root.shadowItem.casters
        transform: root.toScene.inverted()
    }

    Bounds {
        id: shape

        casters: root.shadowItem.casters
        transform: bounds.transform
        tight: true
    }

    CasterView {
        id: fromBelow

        viewState: root.viewState
        sceneContent: root.shadowItem.casters.sceneContent
        area: root.empty ? Qt.rect(0, 0, 0, 0) : Qt.rect(0, 0, root.size.width, root.size.height)
        toClip: {
            const [x, z, y] = [2 / root.size.width / root.texel, 2 / root.size.height / root.texel, 2 / Math.max(root.high - root.low, 1e-9)];
            return Qt.matrix4x4(x, 0, 0, -1 - root.corner.x * x, 0, 0, z, -1 - root.corner.y * z, 0, y, 0, -1 - root.low * y, 0, 0, 0, 1).times(bounds.transform);
        }
    }

    Filter {
        id: sorted

        readonly property vector4d bands: root.bands
        readonly property point heights: Qt.point(root.low / root.reach, root.high / root.reach)
        readonly property real dilation: root.sigma(0)
        readonly property real solidAlpha: root.shadowItem.casters.solidAlpha

        shader: "heights"
        input: fromBelow.output
        wanted: S3dRects.grown(fromBelow.area, 8 * Math.ceil(dilation / 8))
    }

    Band {
        id: first

        input: sorted.output
        sigma: root.sigma(root.bands.x)
    }

    Band {
        id: second

        input: sorted.output
        sigma: root.sigma(root.bands.y)
    }

    Band {
        id: third

        input: sorted.output
        sigma: root.sigma(root.bands.z)
    }

    Band {
        id: fourth

        input: sorted.output
        sigma: root.sigma(root.bands.w)
    }

    Filter {
        id: laid

        readonly property Item band0: first.texture
        readonly property Item band1: second.texture
        readonly property Item band2: third.texture
        readonly property Item band3: fourth.texture
        readonly property vector4d map0: first.output.map
        readonly property vector4d map1: second.output.map
        readonly property vector4d map2: third.output.map
        readonly property vector4d map3: fourth.output.map
        readonly property matrix4x4 toPlane: {
            if (root.shadowItem.effect.inScene)
                return Qt.matrix4x4();
            const m = root.viewState.toTexels.times(root.fromBands);
            return Qt.matrix4x4(m.m11, m.m12, 0, m.m14, m.m21, m.m22, 0, m.m24, 0, 0, 1, 0, m.m41, m.m42, 0, m.m44).inverted();
        }
        readonly property rect covered: {
            if (root.empty)
                return Qt.rect(0, 0, 0, 0);
            const spread = S3dRects.grown(fromBelow.area, 3 * fourth.sigma + sorted.dilation);
            if (root.shadowItem.effect.inScene)
                return spread;
            const corners = [[spread.left, spread.top], [spread.right, spread.top], [spread.left, spread.bottom], [spread.right, spread.bottom]];
            return root.onScreen(corners.map(([x, y]) => root.fromBands.times(Qt.vector3d(x, y, 0))));
        }

        shader: "contact"
        input: sorted.output
        wanted: S3dRects.coarse(covered)
        output.area: covered
    }
}
