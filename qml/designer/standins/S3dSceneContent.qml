import QtQuick
import QtQuick3D

// Stands in for module/scene/scenecontent.h.
QtObject {
    property int revision: 0
    property bool unbounded: false
    property bool empty: true
    property var itemRoots: []

    property var nodes: []
    // Each has two corners, a transform to the scene and perhaps an item root.
    property var parts: []
    property string summary
    property var firstFrames: new Map()
    property bool waiting: false

    // Before every frame, whether anything has changed or not.
    signal read
    signal revised

    function boundsIn(transform: matrix4x4, centre: vector3d, guess: real): var {
        const reach = Qt.vector3d(guess, guess, guess);
        const cube = { low: centre.minus(reach), high: centre.plus(reach), transform: Qt.matrix4x4() };
        const points = [];
        for (const part of guess > 0 ? [...parts, cube] : parts) {
            const matrix = transform.times(part.transform);
            for (let i = 0; i < 8; ++i) {
                const point = matrix.times(Qt.vector4d((i & 1 ? part.high : part.low).x, (i & 2 ? part.high : part.low).y, (i & 4 ? part.high : part.low).z, 1));
                points.push(point.toVector3d().times(1 / Math.max(point.w, 1e-4)));
            }
        }
        const extreme = pick => points.reduce((a, b) => Qt.vector3d(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)));
        return points.length > 0 ? [extreme(Math.min), extreme(Math.max)] : [];
    }

    function shapeIn(transform: matrix4x4): var {
        return boundsIn(transform, Qt.vector3d(0, 0, 0), 0);
    }

    // The plugin only saves time by these two.
    function distanceTo(minimum: vector3d, maximum: vector3d): real {
        return 0;
    }

    function areaInBeam(toLight: matrix4x4, start: real, section: rect, widening: rect, toTexels: matrix4x4, frames: var): rect {
        return Qt.rect(0, 0, 1e6, 1e6);
    }

    function itemArea(itemRoot: Item): rect {
        const part = parts.find(each => each.itemRoot === itemRoot);
        return part ? Qt.rect(part.low.x, part.low.y, part.high.x - part.low.x, part.high.y - part.low.y) : Qt.rect(0, 0, 0, 0);
    }

    function itemTransform(itemRoot: Item): matrix4x4 {
        return parts.find(each => each.itemRoot === itemRoot)?.transform ?? Qt.matrix4x4();
    }

    // Everything is read before every frame, held or not.
    function hold(holder: QtObject): void {
        S3dPreview.schedule();
    }

    // Takes the content, each entry a node, and its opacity and visibility below the root. Tells whether it has changed.
    function take(entries: var, frame: int): bool {
        const found = [];
        let open = false;
        for (const { node, opacity } of entries.filter(entry => entry.visible)) {
            const itemRoot = Array.from(node.resources).find(each => each instanceof Item && each.parent?.objectName.startsWith("parent of"))?.parent;
            if (itemRoot)
                found.push(Object.assign(itemBox(itemRoot), { itemRoot: itemRoot, transform: node.sceneTransform.times(Qt.matrix4x4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)) }));
            if (opacity > 0 && node instanceof Model && (node.geometry || String(node.source))) {
                const box = modelBox(node);
                const known = !box.low.fuzzyEquals(box.high);
                if (known)
                    found.push(Object.assign(box, { transform: node.sceneTransform.times(1) }));
                open = open || !known || !!(node.instancing || node.skin || node.skeleton) || node.morphTargets.length > 0 || Array.from(node.materials).some(each => String(each.vertexShader ?? "") && !each.s3dKeepsShape);
            }
            open = open || /Particle/.test(String(node));
        }
        nodes = entries.map(entry => entry.node);
        // Qt 6.4 drops an item root for good if it is touched before its first frame.
        const all = found.map(part => part.itemRoot).filter(Boolean);
        firstFrames = new Map(all.map(itemRoot => [itemRoot, firstFrames.get(itemRoot) ?? frame]));
        const ready = all.filter(itemRoot => frame > firstFrames.get(itemRoot) + 1);
        waiting = ready.length < all.length;
        const now = [open, ready.length] + found.map(part => [part.low, part.high, part.transform, part.itemRoot].join()).join();
        const changed = now !== summary;
        if (changed) {
            summary = now;
            parts = found;
            unbounded = open;
            empty = !open && found.length === 0;
            S3dPreview.assignList(this, "itemRoots", ready);
            ++revision;
            revised();
        }
        read();
        return changed;
    }

    // A mesh's bounds are known once it has been drawn.
    function modelBox(model: Model): var {
        const primitive = { "#Rectangle": [-50, 50, 0], "#Cone": [0, 100, 50], "#Cube": [-50, 50, 50], "#Sphere": [-50, 50, 50], "#Cylinder": [-50, 50, 50] }[String(model.source)];
        if (primitive)
            return { low: Qt.vector3d(-50, primitive[0], -primitive[2]), high: Qt.vector3d(50, primitive[1], primitive[2]) };
        return { low: model.bounds.minimum.times(1), high: model.bounds.maximum.times(1) };
    }

    function itemBox(itemRoot: Item): var {
        const areas = [];
        const visit = item => {
            if (!item.visible)
                return;
            // Italic and script glyphs overhang their lines.
            const overhang = (item.font?.pixelSize ?? 0) / 3;
            areas.push(item.mapToItem(itemRoot, -overhang, -overhang, item.width + 2 * overhang, item.height + 2 * overhang));
            if (!item.clip)
                Array.from(item.children).forEach(visit);
        };
        Array.from(itemRoot.children).forEach(visit);
        const edge = (pick, side) => areas.length > 0 ? pick(...areas.map(area => area[side])) : 0;
        return { low: Qt.vector3d(edge(Math.min, "left"), edge(Math.min, "top"), 0), high: Qt.vector3d(edge(Math.max, "right"), edge(Math.max, "bottom"), 0) };
    }
}
