import QtQuick
import QtQuick3D

QtObject {
    property int revision: 0
    property var itemRoots: []
    property var nodes: []
    // Each has its node, two corners, a transform to the scene and perhaps an item root.
    property var parts: []
    property string summary
    property bool unbounded: false
    property var firstFrames: new Map()

    // If the content is unbounded, the result takes in a cube that reaches `guess` from `centre`.
    function boundsIn(transform: matrix4x4, guess: real, centre: vector3d): var {
        const reach = Qt.vector3d(guess, guess, guess);
        return boundsOf(parts.concat(unbounded ? [{ low: centre.minus(reach), high: centre.plus(reach), transform: Qt.matrix4x4() }] : []), transform);
    }

    function boundsOf(some: var, transform: matrix4x4): var {
        const points = [];
        for (const part of some) {
            for (let i = 0; i < 8; ++i) {
                const point = transform.times(part.transform).times(Qt.vector4d((i & 1 ? part.high : part.low).x, (i & 2 ? part.high : part.low).y, (i & 4 ? part.high : part.low).z, 1));
                points.push(point.toVector3d().times(1 / Math.max(point.w, 1e-4)));
            }
        }
        return points.length > 0 ? [Math.min, Math.max].map(pick => points.reduce((a, b) => Qt.vector3d(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)))) : [];
    }

    function itemArea(root: Item): rect {
        const covered = item => {
            // Italic and script glyphs overhang their lines.
            const overhang = (item.font?.pixelSize ?? 0) / 3;
            const own = item.mapToItem(root, -overhang, -overhang, item.width + 2 * overhang, item.height + 2 * overhang);
            return Array.from(item.clip ? [] : item.children).filter(child => child.visible).map(covered).reduce((a, b) => S3dRects.united(a, b), own);
        };
        return covered(root);
    }

    function itemTransform(root: Item): matrix4x4 {
        return parts.find(part => part.root === root)?.transform ?? Qt.matrix4x4();
    }

    function take(content: var): void {
        nodes = content;
        const found = [];
        let open = false;
        for (const node of nodes.filter(each => S3dPreview.opacityOf(each) > 0)) {
            const root = Array.from(node.resources).find(each => each instanceof Item && each.parent?.objectName.startsWith("parent of"))?.parent;
            const area = root && itemArea(root);
            if (root)
                found.push({ low: Qt.vector3d(area.left, area.top, 0), high: Qt.vector3d(area.right, area.bottom, 0), node: node, root: root, transform: node.sceneTransform.times(Qt.matrix4x4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)) });
            if (node instanceof Model && (node.geometry || String(node.source))) {
                // A mesh's bounds are known once it has been drawn.
                const size = { "#Rectangle": [-50, 50, 0], "#Cone": [0, 100, 50], "#Cube": [-50, 50, 50], "#Sphere": [-50, 50, 50], "#Cylinder": [-50, 50, 50] }[String(node.source)];
                const [low, high] = size ? [Qt.vector3d(-50, size[0], -size[2]), Qt.vector3d(50, size[1], size[2])] : [node.bounds.minimum.times(1), node.bounds.maximum.times(1)];
                found.push({ low: low, high: high, node: node, transform: node.sceneTransform.times(1) });
                open = open || low.fuzzyEquals(high) || !!(node.instancing || node.skin || node.skeleton) || node.morphTargets.length > 0 || Array.from(node.materials).some(each => String(each.vertexShader ?? "") && !each.s3dKeepsShape);
            }
        }
        // Qt 6.4 drops an item root for good if it is touched before its first frame.
        const roots = found.map(part => part.root).filter(Boolean);
        firstFrames = new Map(roots.map(root => [root, firstFrames.get(root) ?? S3dPreview.frame]));
        S3dPreview.assign(this, { itemRoots: roots.filter(root => S3dPreview.frame > firstFrames.get(root) + S3dPreview.compositors.length) });
        if (itemRoots.length < roots.length)
            S3dPreview.compositors.forEach(compositor => Qt.callLater(compositor.view.update));
        const text = [open, ...found.map(part => [part.low, part.high, part.transform, part.node, part.root])].join();
        if (text !== summary)
            Object.assign(this, { summary: text, parts: found, unbounded: open, revision: revision + 1 });
    }
}
