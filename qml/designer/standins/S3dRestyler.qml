import QtQuick
import QtQuick3D

// QML cannot watch a whole tree, so the restyler reads its nodes a few times a second. The 3D editor's gizmos write
// what they find into the document, so every model keeps its own materials there.
Item {
    id: restyler

    property Node node
    property Component copy
    property bool active: true
    property var targets: []
    property var copies: new Map()
    property var models: []

    function roots(): var {
        if (!node || !active || S3dPreview.editing)
            return [];
        const owner = S3dPreview.ownerOf(node);
        const root = owner && !(owner instanceof Light) ? owner : S3dPreview.lineage(node).pop();
        return targets.length > 0 ? targets.filter(Boolean) : [root];
    }

    function modelsUnder(top: Node, taken: var): var {
        const layers = [].concat(...S3dPreview.compositors.map(each => each.members));
        const children = S3dPreview.childrenOf(top, layers).filter(child => !taken.includes(child));
        return (top instanceof Model ? [top] : []).concat(...children.map(child => modelsUnder(child, taken)));
    }

    function copyOf(material: Material): Material {
        const original = material.s3dOriginal ?? material;
        if (!(original instanceof CustomMaterial) && !copies.has(original))
            copies.set(original, copy.createObject(node, { s3dOriginal: original }));
        return copies.get(original) ?? original;
    }

    function restyle(found: var): void {
        const own = Array.from(copies.values());
        const originalOf = material => own.includes(material) ? material.s3dOriginal : material;
        for (const model of models.filter(each => !found.includes(each) && each.materials))
            S3dPreview.assign(model, { materials: Array.from(model.materials, originalOf) });
        for (const model of found)
            S3dPreview.assign(model, { materials: Array.from(model.materials).filter(Boolean).map(copyOf) });
        models = found;
    }

    function refresh(): void {
        const others = S3dPreview.styles.map(each => each === restyler ? [] : each.roots());
        const older = [].concat(...others.slice(0, S3dPreview.styles.indexOf(restyler)));
        const own = roots().filter(root => !older.includes(root));
        restyle([].concat(...own.map(root => modelsUnder(root, [].concat(...others)))));
    }

    function close(): void {
        S3dPreview.styles = S3dPreview.styles.filter(each => each !== restyler);
        restyle([]);
        node = null;
    }

    onActiveChanged: Qt.callLater(refresh)
    onTargetsChanged: Qt.callLater(refresh)
    Component.onCompleted: {
        S3dPreview.styles.push(restyler);
        Qt.callLater(refresh);
    }

    Timer {
        interval: 200
        repeat: true
        running: restyler.node !== null && !S3dPreview.editing
        onTriggered: restyler.refresh()
    }
}
