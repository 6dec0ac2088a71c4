pragma Singleton
import QtQuick
import QtQuick3D

// What the stand-ins share. QML cannot watch a whole tree, so each compositor reads its own again before every frame.
QtObject {
    property var compositors: []
    // The passes of masks and materials, which are not in the tree.
    property var maskOutputs: []
    // Design Studio's 3D editor shows only the nodes that stay in their view, so no layer is moved there.
    readonly property bool editing: Qt.application.arguments.includes("editormode")
    readonly property DirectionalLight light: DirectionalLight {}
    // Its 2D view and its thumbnails.
    readonly property bool picturing: Qt.application.arguments.some(each => each === "rendermode" || each === "previewmode")
    // As far as the shaders tell versions apart: Qt 6.8 brought new shadow maps.
    readonly property int qtMinor: "pcfFactor" in light ? 8 : 4

    // For a change that would not cause a frame by itself.
    function schedule(): void {
        for (const compositor of compositors)
            compositor?.schedule();
    }

    // A node's parent as it was declared, though a layer may have been moved since.
    function homeOf(node: Node): Node {
        return node.s3dLayer?.placed ? node.s3dLayer.home : node.parent as Node;
    }

    // A node and its ancestors.
    function lineage(node: Node): var {
        const nodes = [];
        for (let each = node; each; each = homeOf(each))
            nodes.push(each);
        return nodes;
    }

    function opacityOf(nodes: var): real {
        return nodes.reduce((product, node) => node.visible ? product * node.opacity : 0, 1);
    }

    function same(a: var, b: var): bool {
        return a.length === b.length && Array.from(a).every((each, index) => each === b[index]);
    }

    // Assigning an equal array would still tell of a change.
    function assignList(target: QtObject, name: string, items: var): void {
        if (!same(target[name], items))
            target[name] = items;
    }

    function mirror(source: QtObject, target: QtObject, names: var): void {
        for (const name of names) {
            if (target[name] !== source[name])
                target[name] = source[name];
        }
    }

    // Qt 6.10 does not keep a rotation exactly as given, so setting it again would ask for another frame.
    function turn(node: Node, rotation: quaternion): void {
        if (["scalar", "x", "y", "z"].some(part => Math.abs(node.rotation[part] - rotation[part]) > 1e-6))
            node.rotation = rotation;
    }

    // The writable properties that `object` has and `base` lacks, other than lists.
    function ownProperties(object: QtObject, base: QtObject, apart: var): var {
        return Object.keys(object).filter(name => {
            const value = object[name];
            const isList = typeof value === "object" && typeof value?.length === "number";
            return !(name in base) && !apart.includes(name) && typeof value !== "function" && value !== undefined && !isList;
        });
    }
}
