import QtQuick
import QtQuick3D

// Decides which layer gets a pointer event, and picks. It picks only in the layers: ShadowView's functions hide those
// of View3D, which QML then cannot reach.
QtObject {
    id: input

    property S3dCompositor compositor
    readonly property var miss: ({ objectHit: null, distance: 0 })
    // An S3dItemPlane for each item root that has been shown.
    property var planes: []
    readonly property Component plane: S3dItemPlane {}
    // The host holds the hidden views that take input, above every other view of the compositor's.
    readonly property Item host: Item {
        parent: input.compositor
        z: Number.MAX_VALUE
        opacity: 0

        S3dFocusRepair {}
    }
    // A View3D lets every event go on, so this mask keeps those that a layer takes from the background's items.
    readonly property QtObject backgroundMask: QtObject {
        function contains(point: point): bool {
            const texel = input.compositor.mapFromItem(input.compositor.view, point);
            const isTaken = input.hasItemAt(null, texel) && input.isHiddenAt(null, texel);
            return input.compositor.contains(texel) && !isTaken;
        }
    }

    function placePlanes(): void {
        // A plane that has been destroyed with its root has no properties.
        const living = planes.filter(each => each?.node);
        const layerOf = node => S3dPreview.lineage(node).find(each => each.s3dLayer?.placed)?.s3dLayer ?? null;
        planes = living.filter(each => each.shadowLayer === layerOf(each.node));
        living.filter(each => !planes.includes(each)).forEach(each => each.leaveView());
        planes.forEach(each => each.shown = false);
        for (const shadowLayer of [null, ...compositor.members]) {
            const { parts, itemRoots } = shadowLayer?.shownContent ?? compositor.background;
            const drawn = parts.filter(part => itemRoots.includes(part.root) && part.root.visible);
            for (const { node, root, transform } of drawn) {
                if (!planes.some(each => each.parent === root))
                    planes.push(plane.createObject(root, { input, node, shadowLayer }));
                const found = planes.find(each => each.parent === root);
                found.shown = true;
                found.place(compositor.toTexels.times(transform));
            }
        }
        if (compositor.background.itemRoots.length > 0 && !compositor.view.containmentMask)
            compositor.view.containmentMask = backgroundMask;
    }

    // Whether a 2D item of a layer is at a texel. A null layer means the background.
    function hasItemAt(layer: S3dLayer, texel: point): bool {
        return planes.some(each => each?.shadowLayer === layer && each.covers(texel));
    }

    // Whether a layer's content is not drawn, or lies under an item or a pickable model of a higher layer.
    function isHiddenAt(layer: S3dLayer, texel: point): bool {
        const above = compositor.members.slice(compositor.members.indexOf(layer) + 1);
        const covers = each => hasItemAt(each, texel) || hitsIn(each, ...rayThrough(texel)).length > 0;
        return layer?.contentVisible === false || above.some(each => each.contentVisible && covers(each));
    }

    function reaches(layer: S3dLayer, texel: point): bool {
        return compositor.contains(texel) && hasItemAt(layer, texel) && !isHiddenAt(layer, texel);
    }

    // The origin and the direction of the ray through a texel.
    function rayThrough(texel: point): var {
        const toScene = compositor.toTexels.inverted();
        const [near, farther] = [-1, 0].map(z => toScene.times(Qt.vector3d(texel.x, texel.y, z)));
        return [near, farther.minus(near).normalized()];
    }

    function hitsIn(layer: S3dLayer, origin: vector3d, direction: vector3d): var {
        const view = layer.shown && layer.contentVisible ? layer.hiddenView.view : null;
        return Array.from(view?.rayPickAll(origin, direction) ?? []).filter(hit => hit.objectHit);
    }

    function pick(x: real, y: real, model: Model): var {
        return (model ? pickSubset(x, y, [model]) : pickAll(x, y))[0] ?? miss;
    }

    function pickAll(x: real, y: real): var {
        return rayPickAll(...rayThrough(Qt.point(x * compositor.ratio, y * compositor.ratio)));
    }

    function pickSubset(x: real, y: real, models: var): var {
        return pickAll(x, y).filter(hit => Array.from(models).includes(hit.objectHit));
    }

    function rayPick(origin: vector3d, direction: vector3d, model: Model): var {
        return rayPickAll(origin, direction).find(hit => !model || hit.objectHit === model) ?? miss;
    }

    function pickInRect(start: point, end: point): var {
        console.warn("The preview has no pickInRect");
        return [];
    }

    function closestPointPick(origin: vector3d, radius: real, model: Model): var {
        console.warn("The preview has no closestPointPick");
        return miss;
    }

    function rayPickAll(origin: vector3d, direction: vector3d): var {
        return [].concat(...compositor.members.map(layer => hitsIn(layer, origin, direction)).reverse());
    }

    Component.onCompleted: {
        if (compositor) {
            compositor.input = input;
            compositor.prepared.connect(placePlanes);
        }
    }
}
