import QtQuick
import QtQuick3D
import Shadows3D

// A View3D whose ShadowLayers throw shadows. Its other content is the background.
View3D {
    id: view

    // Bottom first.
    readonly property list<ShadowLayer> shadowLayers: stage.layerNodes

    // The results are Qt's PickResults, a type that has no name in Qt 6.4.
    function pick(x: real, y: real, model: Model): var {
        return picker.pick(x, y, model ?? null);
    }
    function pickAll(x: real, y: real): var {
        return picker.pickAll(x, y);
    }
    function pickSubset(x: real, y: real, models: var): var {
        return picker.pickSubset(x, y, models);
    }
    function rayPick(origin: vector3d, direction: vector3d): var {
        return picker.rayPick(origin, direction);
    }
    function rayPickAll(origin: vector3d, direction: vector3d): var {
        return picker.rayPickAll(origin, direction);
    }

    Stage {
        id: stage

        view: view

        S3dPicker {
            id: picker

            stage: stage
        }
    }
}
