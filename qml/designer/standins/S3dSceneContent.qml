import QtQuick
import QtQuick3D

QtObject {
    property int revision: 0
    property var itemRoots: []
    property var nodes: []
    // The visible models and 2D items. Each has a `node`, the corners `low` and `high`, and a `transform` to the scene.
    // 2D items have their `root` too. A model that is not faded is `solid`, and one of unknown size is `unbounded`.
    property var parts: []
    // Whether the content includes the nodes that cast when hidden.
    property bool takesHidden: false
    // The layer whose content this is. Its opacity and that of its ancestors are left out.
    property Node fadedAsWhole
    property string summary
    property var firstFrames: new Map()

    function mixesGlass(): bool {
        return false;
    }

    // The low and high corners of the box around some parts, after `transform`. Empty if there are no parts.
    function boundsOf(some: var, transform: matrix4x4): var {
        const points = [].concat(...some.map(part => [0, 1, 2, 3, 4, 5, 6, 7].map(bits => {
            const [x, y, z] = ["x", "y", "z"].map((axis, bit) => (bits >> bit & 1 ? part.high : part.low)[axis]);
            const point = transform.times(part.transform).times(Qt.vector4d(x, y, z, 1));
            return point.toVector3d().times(1 / Math.max(point.w, 1e-4));
        })));
        const corner = pick => points.reduce((a, b) => Qt.vector3d(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)));
        return points.length > 0 ? [corner(Math.min), corner(Math.max)] : [];
    }

    function itemArea(root: Item): rect {
        return S3dPreview.areaOf(root, item => item.objectName === S3dPreview.mark);
    }

    function itemTransform(root: Item): matrix4x4 {
        return parts.find(part => part.root === root)?.transform ?? Qt.matrix4x4();
    }

    function itemCasts(root: Item): bool {
        return S3dPreview.casts(parts.find(part => part.root === root)?.node ?? null);
    }

    function opacityOf(node: Node): real {
        const opacity = takesHidden ? S3dPreview.castingOpacityOf(node) : S3dPreview.opacityOf(node);
        return opacity && opacity / S3dPreview.fadeOf(fadedAsWhole);
    }

    function itemPart(node: Node): var {
        const isShown = each => each instanceof Item && each.parent?.objectName.startsWith("parent of");
        const root = Array.from(node.resources).find(isShown)?.parent;
        const area = root && itemArea(root);
        return root && { node, root, transform: node.sceneTransform.times(S3dPreview.scaleAndMove(1, -1, 1, 0, 0, 0)),
                         low: Qt.vector3d(area.left, area.top, 0), high: Qt.vector3d(area.right, area.bottom, 0) };
    }

    // A mesh has no bounds until it is drawn, so those of Qt's primitives are written here. times(1) makes a copy.
    function modelPart(node: Model): var {
        const primitive = /^#(Rectangle|Cone|Cube|Sphere|Cylinder)$/.exec(node.source)?.[1];
        const [y, z] = [primitive === "Cone" ? 50 : 0, primitive === "Rectangle" ? 0 : 50];
        const low = primitive ? Qt.vector3d(-50, y - 50, -z) : node.bounds.minimum.times(1);
        const high = primitive ? Qt.vector3d(50, y + 50, z) : node.bounds.maximum.times(1);
        const unbounded = low.fuzzyEquals(high) || !!(node.instancing || node.skin || node.skeleton)
            || node.morphTargets.length > 0
            || Array.from(node.materials).some(each => String(each.vertexShader ?? "") && !each.s3dKeepsShape);
        const solid = opacityOf(node) >= 1;
        return { node, transform: node.sceneTransform.times(1), low, high, solid, unbounded };
    }

    function take(content: var): void {
        nodes = content;
        const hasMesh = node => node instanceof Model && (node.geometry || String(node.source));
        const partsOf = node => [itemPart(node), hasMesh(node) && modelPart(node)].filter(Boolean);
        const found = [].concat(...nodes.filter(node => opacityOf(node) > 0).map(partsOf));
        // Qt 6.4 drops an item root for good if it is touched before its first frame.
        const roots = found.map(part => part.root).filter(Boolean);
        firstFrames = new Map(roots.map(root => [root, firstFrames.get(root) ?? S3dPreview.frame]));
        const isDrawn = root => S3dPreview.frame > firstFrames.get(root) + S3dPreview.compositors.length;
        // S3dPreview.assign() would throw if an earlier root has been destroyed.
        const drawn = roots.filter(isDrawn);
        if (drawn.length !== itemRoots.length || drawn.some((root, index) => root !== itemRoots[index]))
            itemRoots = drawn;
        if (itemRoots.length < roots.length)
            S3dPreview.compositors.forEach(compositor => Qt.callLater(compositor.view.update));
        const text = found.map(part => [...Object.values(part), S3dPreview.casts(part.node)]).join();
        if (text !== summary)
            Object.assign(this, { summary: text, parts: found, revision: revision + 1 });
    }
}
