pragma Singleton
import QtQuick
import QtQuick3D

// What the stand-ins share. Each of the others stands in for the C++ type that has its name in QML.
QtObject {
    property var compositors: []
    property var masks: []
    property var styles: []
    property int frame: 0
    // Design Studio's 3D editor shows only the nodes that stay in their view, so no layer is moved there.
    readonly property bool editing: Qt.application.arguments.includes("editormode")
    readonly property DirectionalLight light: DirectionalLight {}
    // Its 2D view and its thumbnails.
    readonly property bool picturing: Qt.application.arguments.some(each => each === "rendermode" || each === "previewmode")
    // As far as the shaders tell versions apart: Qt 6.8 brought new shadow maps.
    readonly property int qtMinor: "pcfFactor" in light ? 8 : 4

    // For a change that would not cause a frame by itself.
    function schedule(): void {
        compositors.forEach(compositor => Qt.callLater(compositor.prepareFrame));
    }

    function add(list: string, member: QtObject): void {
        this[list] = [...this[list], member];
        schedule();
    }

    function remove(list: string, member: QtObject): void {
        this[list] = this[list].filter(each => each !== member);
    }

    // A node's parent as it was declared, though a layer may have been moved since.
    function homeOf(node: Node): Node {
        return node.s3dLayer?.placed ? node.s3dLayer.home : node.parent as Node;
    }

    // A node and its ancestors.
    function lineage(node: Node): var {
        return node ? [node, ...lineage(homeOf(node))] : [];
    }

    function isLook(node: Node): bool {
        const held = Array.from(node.children).filter(child => child instanceof Node && child.objectName !== "s3dCopy");
        const isPlain = !(node instanceof Model || node instanceof Light || node instanceof Camera || node.s3dLayer);
        return isPlain && !Array.from(node.resources).some(each => each instanceof Item) && held.every(isLook) && (held.length > 0 || !!(node.s3dEffect ?? node.s3dRestyler));
    }

    // Of a shadow or a style.
    function ownerOf(node: Node): Node {
        return lineage(node).slice(1).find(each => !isLook(each)) ?? null;
    }

    // What a node has and inherits, from below `top` if that is given. It is 0 if the node is hidden.
    function opacityOf(node: Node, top: var): real {
        return !node || node === top ? 1 : node.visible ? node.opacity * opacityOf(homeOf(node), top) : 0;
    }

    function blends(material: Material): bool {
        if (material instanceof CustomMaterial)
            return material.sourceBlend !== CustomMaterial.NoBlend;
        return material.alphaMode === PrincipledMaterial.Blend || material.opacity < 1 || material.transmissionFactor > 0 || !!material.opacityMap || (!material.alphaMode && (material.baseColor ?? material.albedoColor ?? material.diffuseColor).a < 1);
    }

    // Assigning an equal list, matrix or vector would still tell of a change, and so ask for another frame.
    function assign(target: QtObject, values: var): void {
        const text = (value, name) => String(Array.isArray(values[name]) ? Array.from(value) : value);
        Object.keys(values).filter(name => text(target[name], name) !== text(values[name], name)).forEach(name => target[name] = values[name]);
    }

    function mirror(source: QtObject, target: QtObject, names: var): void {
        names.forEach(name => assign(target, { [name]: source[name] }));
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
