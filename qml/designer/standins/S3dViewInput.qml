import QtQuick
import QtQuick3D

// Picks only in the layers: ShadowView's functions hide those of View3D, which QML then cannot reach.
QtObject {
    property S3dCompositor compositor
    readonly property var miss: ({ objectHit: null, distance: 0 })

    function pick(x: real, y: real, model: Model): var {
        return (model ? pickSubset(x, y, [model]) : pickAll(x, y))[0] ?? miss;
    }

    function pickAll(x: real, y: real): var {
        const texel = z => Qt.vector3d(x * compositor.ratio, y * compositor.ratio, z);
        const [near, farther] = [-1, 0].map(z => compositor.toTexels.inverted().times(texel(z)));
        return rayPickAll(near, farther.minus(near).normalized());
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
        const layers = compositor.members.filter(layer => layer.shown && layer.contentVisible).reverse();
        const hits = layers.map(layer => Array.from(layer.hiddenView.view.rayPickAll(origin, direction)));
        return [].concat(...hits).filter(hit => hit.objectHit);
    }
}
