// Scales whatever it holds to a size, and stands it on y = 0.
import QtQuick
import QtQuick3D

Node {
    id: fitted

    default property alias content: holder.data
    readonly property alias holder: holder
    // The width, height and depth to stay within.
    property vector3d room: Qt.vector3d(200, 200, 200)
    readonly property vector3d size: high.minus(low).times(factor)

    property vector3d low
    property vector3d high
    readonly property real factor: 1 / (Math.max((high.x - low.x) / room.x, (high.y - low.y) / room.y, (high.z - low.z) / room.z) || 1)

    function nodesIn(node: Node): var {
        return [node].concat(...Array.from(node.children).filter(child => child instanceof Node).map(child => nodesIn(child)));
    }

    function models(): var {
        return nodesIn(holder).filter(node => node instanceof Model);
    }

    // To be called when there is new content. Qt tells a mesh's bounds once it has been loaded.
    function follow() {
        for (const model of models())
            model.boundsChanged.connect(later.restart);
        later.restart();
    }

    // RuntimeLoader.bounds can be fixed before the meshes have loaded, so the models are measured instead.
    function measure() {
        const corners = [];
        for (const model of models()) {
            const ends = [model.bounds.minimum, model.bounds.maximum];
            // A skin goes where its joints are, wherever its model is.
            const joint = model.skin?.joints[0];
            const pose = model.skin?.inverseBindPoses[0] ?? Qt.matrix4x4();
            for (let i = 0; i < 8 && ends[1].minus(ends[0]).x >= 0 && ends[1].minus(ends[0]).length() > 0; ++i) {
                const corner = Qt.vector3d(ends[i & 1].x, ends[i >> 1 & 1].y, ends[i >> 2].z);
                corners.push(joint ? joint.mapPositionToNode(holder, pose.times(corner)) : model.mapPositionToNode(holder, corner));
            }
        }
        if (corners.length === 0)
            return;
        const extreme = pick => corners.reduce((a, b) => Qt.vector3d(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)));
        low = extreme(Math.min);
        high = extreme(Math.max);
    }

    data: [
        Node {
            id: holder

            scale: Qt.vector3d(fitted.factor, fitted.factor, fitted.factor)
            pivot: Qt.vector3d((fitted.low.x + fitted.high.x) / 2, fitted.low.y, (fitted.low.z + fitted.high.z) / 2)
        },
        Timer { id: later; interval: 0; onTriggered: fitted.measure() }
    ]
}
