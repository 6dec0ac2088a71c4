// A glTF file, scaled to the still life's size and stood on y = 0.
import QtQuick
import QtQuick3D
import QtQuick3D.AssetUtils

Node {
    id: fitted

    property alias file: loader.source
    // Takes the place of its own materials.
    property Material material
    property vector3d low
    property vector3d high
    readonly property vector3d size: high.minus(low)
    readonly property real factor: 200 / (Math.max(size.x / 1.8, size.y, size.z / 1.5) || 200)

    function modelsIn(node: Node): var {
        const below = Array.from(node.children).filter(child => child instanceof Node).map(child => modelsIn(child));
        return (node instanceof Model ? [node] : []).concat(...below);
    }

    // RuntimeLoader.bounds can be fixed before the meshes have loaded, so the models are measured instead.
    function measure() {
        const corners = [];
        for (const model of modelsIn(loader)) {
            const ends = [model.bounds.minimum, model.bounds.maximum];
            for (let i = 0; i < 8 && ends[0].x <= ends[1].x; ++i)
                corners.push(model.mapPositionToNode(loader, Qt.vector3d(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z)));
        }
        if (corners.length === 0)
            return;
        const extreme = pick => corners.reduce((a, b) => Qt.vector3d(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)));
        low = extreme(Math.min);
        high = extreme(Math.max);
    }

    function adopt() {
        for (const model of modelsIn(loader)) {
            model.boundsChanged.connect(() => later.restart());
            if (material)
                model.materials = [material];
        }
        later.restart();
    }

    scale: Qt.vector3d(factor, factor, factor)
    onMaterialChanged: adoption.restart()

    RuntimeLoader {
        id: loader

        position: Qt.vector3d(-fitted.low.x - fitted.size.x / 2, -fitted.low.y, -fitted.low.z - fitted.size.z / 2)
        // The models are made after this signal.
        onStatusChanged: adoption.restart()
    }

    Timer { id: adoption; interval: 0; onTriggered: fitted.adopt() }
    Timer { id: later; interval: 0; onTriggered: fitted.measure() }
}
