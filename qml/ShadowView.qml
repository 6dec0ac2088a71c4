import QtQuick
import QtQuick3D
import Shadows3D

// A View3D whose ShadowLayers throw shadows. Its other content is the background.
View3D {
    id: view

    // The view's layers, bottom first.
    readonly property alias shadowLayers: compositor.layers

    // The results are Qt's PickResults, a type that has no name in Qt 6.4.
    function pick(x: real, y: real, model: Model): variant {
        return picker.pick(x, y, model ?? null);
    }
    function pickAll(x: real, y: real): variant {
        return picker.pickAll(x, y);
    }
    function pickSubset(x: real, y: real, models: variant): variant {
        return picker.pickSubset(x, y, models);
    }
    function rayPick(origin: vector3d, direction: vector3d, model: Model): variant {
        return picker.rayPick(origin, direction, model ?? null);
    }
    function rayPickAll(origin: vector3d, direction: vector3d): variant {
        return picker.rayPickAll(origin, direction);
    }
    function pickInRect(start: point, end: point): variant {
        return picker.pickInRect(start, end);
    }
    function closestPointPick(origin: vector3d, radius: real, model: Model): variant {
        return picker.closestPointPick(origin, radius, model ?? null);
    }

    Compositor {
        id: compositor

        property list<ShadowLayer> layers

        view: view
        onLayerNodesChanged: writeLayerNodes("layers")

        S3dViewInput {
            id: picker

            compositor: compositor
        }
    }
}
