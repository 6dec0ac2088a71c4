import QtQuick

QtObject {
    property var nodes: []
    property var itemRoots: []

    function choose(content: S3dSceneContent, parts: var): void {
        nodes = parts.filter(part => !part.root).map(part => part.node);
        S3dPreview.assign(this, { itemRoots: parts.map(part => part.root).filter(root => content.itemRoots.includes(root)) });
    }
}
