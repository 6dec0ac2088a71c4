pragma Singleton
import QtQuick
import QtQuick3D

// The state and the helpers that the stand-ins share.
QtObject {
    property var compositors: []
    property var masks: []
    property var styles: []
    property int frame: 0
    property Component perch
    // Design Studio's 3D editor shows only the nodes that stay in their view, so no layer is moved there.
    readonly property bool editing: Qt.application.arguments.includes("editormode")
    readonly property DirectionalLight light: DirectionalLight {}
    // Qt's version, as far as the shaders tell versions apart: Qt 6.8 brought new shadow maps.
    readonly property int qtMinor: "pcfFactor" in light ? 8 : 4
    // The objectName of the nodes that the preview adds to a scene.
    readonly property string mark: "s3dCopy"

    // Prepares a frame after a change that would not cause one by itself.
    function schedule(): void {
        compositors.forEach(compositor => Qt.callLater(compositor.prepareFrame));
    }

    // A node's declared parent, even if the node is a layer that has moved into its hidden view.
    function homeOf(node: Node): Node {
        return node.s3dLayer?.placed ? node.s3dLayer.home : node.parent as Node;
    }

    // The user's nodes in `node`. Any of `layers` that has moved out of `node` is listed at its declared index.
    function childrenOf(node: Node, layers: var): var {
        const children = Array.from(node.children).filter(child => child instanceof Node && child.objectName !== mark);
        const moved = layers.filter(layer => layer.placed && layer.home === node);
        moved.sort((a, b) => a.index - b.index).forEach(layer => children.splice(layer.index, 0, layer.node));
        return children;
    }

    // A node and its ancestors.
    function lineage(node: Node): var {
        return node ? [node, ...lineage(homeOf(node))] : [];
    }

    // Whether a node is a shadow, a style, or a plain group of nothing else.
    function isLook(node: Node): bool {
        const children = childrenOf(node, []);
        return !(node instanceof Model || node instanceof Light || node instanceof Camera || node.s3dLayer)
            && !Array.from(node.resources).some(each => each instanceof Item)
            && (children.length > 0 ? children.every(isLook) : !!(node.s3dEffect ?? node.s3dRestyler ?? node.s3dCasting));
    }

    // The node that a shadow or a style applies to.
    function ownerOf(node: Node): Node {
        return lineage(node).slice(1).find(each => !isLook(each)) ?? null;
    }

    // A node's opacity times that of its ancestors, below `top` if that is given. A hidden node's is 0.
    function opacityOf(node: Node, top: var): real {
        return !node || node === top ? 1 : node.visible ? node.opacity * opacityOf(homeOf(node), top) : 0;
    }

    // Like opacityOf(), but a hidden node counts as visible.
    function fadeOf(node: Node): real {
        return node ? node.opacity * fadeOf(homeOf(node)) : 1;
    }

    // The mode of the last active Casting3D among a node's children, or -1.
    function castingOf(node: Node): int {
        return Array.from(node.children).filter(child => child.s3dCasting?.active).pop()?.s3dCasting.mode ?? -1;
    }

    // Whether the nearest Casting3D above a node, if there is one, lets it cast.
    function casts(node: Node): bool {
        return lineage(node).map(castingOf).find(mode => mode >= 0) !== 0;
    }

    function castsWhenHidden(node: Node): bool {
        return castingOf(node) === 2;
    }

    // Like opacityOf(), but a node that casts when hidden counts as visible.
    function castingOpacityOf(node: Node): real {
        return !node ? 1 : node.visible || castsWhenHidden(node) ? node.opacity * castingOpacityOf(homeOf(node)) : 0;
    }

    function blends(material: Material): bool {
        if (material instanceof CustomMaterial)
            return material.sourceBlend !== CustomMaterial.NoBlend;
        return material.alphaMode === PrincipledMaterial.Blend || material.opacity < 1
            || material.transmissionFactor > 0 || !!material.opacityMap
            || (!material.alphaMode && (material.baseColor ?? material.albedoColor ?? material.diffuseColor).a < 1);
    }

    function itemLineage(item: Item): var {
        return item ? [item, ...itemLineage(item.parent)] : [];
    }

    // The transform between the coordinates of two items. Either may be null, which stands for the window.
    function transformBetween(from: Item, to: Item): matrix4x4 {
        const map = point => from ? from.mapToItem(to, ...point) : to.mapFromItem(null, ...point);
        const [origin, x, y] = [[0, 0], [1, 0], [0, 1]].map(map);
        return Qt.matrix4x4(x.x - origin.x, y.x - origin.x, 0, origin.x,
                            x.y - origin.y, y.y - origin.y, 0, origin.y, 0, 0, 1, 0, 0, 0, 0, 1);
    }

    // The area of an item and its visible descendants, other than those for which `skips` is true.
    function areaOf(root: Item, skips: var): rect {
        const covered = item => {
            // Italic and script glyphs overhang their lines.
            const hasText = item instanceof Text || item instanceof TextInput || item instanceof TextEdit;
            const margin = hasText ? item.font.pixelSize / 3 : 0;
            const own = item.mapToItem(root, -margin, -margin, item.width + 2 * margin, item.height + 2 * margin);
            // A child that is being destroyed is null.
            const children = Array.from(item.clip ? [] : item.children).filter(child => child?.visible && !skips(child));
            return children.reduce((area, child) => S3dRects.united(area, covered(child)), own);
        };
        return covered(root);
    }

    // The component is made here because it must outlive the watch that asks for it, and S3dPerch names this type.
    function perchType(): Component {
        return perch ?? (perch = Qt.createComponent("S3dPerch.qml"));
    }

    // A matrix from a list of four vector4d.
    function fromRows(rows: var): matrix4x4 {
        return Qt.matrix4x4([].concat(...rows.map(row => [row.x, row.y, row.z, row.w])));
    }

    function scaleAndMove(x: real, y: real, z: real, moveX: real, moveY: real, moveZ: real): matrix4x4 {
        return Qt.matrix4x4(x, 0, 0, moveX, 0, y, 0, moveY, 0, 0, z, moveZ, 0, 0, 0, 1);
    }

    // Writes only the values that differ. Writing an equal list, matrix or vector would ask for another frame.
    function assign(target: QtObject, values: var): void {
        for (const [name, value] of Object.entries(values)) {
            if (String(Array.isArray(value) ? Array.from(target[name]) : target[name]) !== String(value))
                target[name] = value;
        }
    }

    function mirror(source: QtObject, target: QtObject, names: var): void {
        names.forEach(name => assign(target, { [name]: source[name] }));
    }

    // Qt 6.10 does not keep a rotation exactly as given, so setting it again would ask for another frame.
    function setRotation(node: Node, rotation: quaternion): void {
        if (["scalar", "x", "y", "z"].some(part => Math.abs(node.rotation[part] - rotation[part]) > 1e-6))
            node.rotation = rotation;
    }

    // The names of the properties that `object` has and `base` lacks, other than lists and those in `skipped`.
    function ownProperties(object: QtObject, base: QtObject, skipped: var): var {
        const isList = value => typeof value === "object" && typeof value?.length === "number";
        const isPlain = value => value !== undefined && typeof value !== "function" && !isList(value);
        return Object.keys(object).filter(name => !(name in base) && !skipped.includes(name) && isPlain(object[name]));
    }
}
