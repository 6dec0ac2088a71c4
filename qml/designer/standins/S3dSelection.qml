import QtQuick

QtObject {
    property var nodes: []
    property var itemRoots: []
    // For a cast shadow's receivers: a function from a material to the properties of the paint on it.
    property var paintOn

    function choose(content: S3dSceneContent, parts: var): void {
        nodes = parts.filter(part => !part.root).map(part => part.node);
        const roots = parts.map(part => part.root).filter(root => content.itemRoots.includes(root));
        S3dPreview.assign(this, { itemRoots: roots });
    }

    function chooseAllBut(content: S3dSceneContent, parts: var): void {
        choose(content, content.parts.filter(part => !parts.some(each => each.node === part.node)));
    }
}
