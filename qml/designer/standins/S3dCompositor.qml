import QtQuick
import QtQuick3D

// QML cannot watch a whole tree, so this reads its own again before every frame.
S3dViewState {
    id: compositor

    property S3dRegionUnion depthView
    property S3dRegionUnion coverage
    property S3dRegionUnion itemCover
    property S3dRegionUnion backdrop
    readonly property S3dSelection atItems: S3dSelection {}
    readonly property S3dViewState viewState: this
    property var layerNodes: []
    // Bottom first.
    property var members: []
    property bool servesLayers: true
    property bool hasEffects: false
    readonly property S3dCopies lights: S3dCopies {}

    function writeLayerNodes(name: string): void {
        this[name] = Array.from(layerNodes);
    }

    function close(): void {
        members.forEach(layer => layer.detach());
    }

    function remove(layer: S3dLayer): void {
        members = members.filter(each => each !== layer);
        layerNodes = members.map(each => each.node);
        members.forEach(other => other.effects.forEach(effect => effect.clipLayers = effect.clipLayers.filter(each => each !== layer)));
    }

    // Adds a node and what is under it to a group: the background, or a layer. A layer starts a group inside it.
    function gather(node: Node, outer: var): void {
        const group = servesLayers && node.s3dLayer?.active ? { layer: node.s3dLayer, nodes: [], inner: [] } : outer;
        if (group !== outer)
            outer.inner.push(group);
        group.nodes.push(node);
        if (node.s3dNeedsLayer && !S3dPreview.lineage(node).some(each => each.s3dLayer))
            S3dReport.warn(node, "layer", qsTranslate("Shadows3D::ShadowEffect", "It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content."));
        const children = Array.from(node.children).filter(child => child instanceof Node && child.objectName !== lights.mark);
        for (const member of members.filter(each => each.placed && each.home === node).sort((a, b) => a.place - b.place))
            children.splice(member.place, 0, member.node);
        children.forEach(child => gather(child, group));
    }

    // The groups inside a group, bottom first, each followed by its own.
    function stacked(group: var): var {
        const depth = each => Math.round(64 * cameraPose.inverted().times(each.layer.node.scenePosition).z);
        const inner = group.inner.slice().sort((a, b) => a.layer.order - b.layer.order || depth(a) - depth(b) || group.inner.indexOf(a) - group.inner.indexOf(b));
        return [].concat(...inner.map(each => [each, ...stacked(each)]));
    }

    function prepareFrame(): void {
        if (!view || !Window.window || S3dPreview.editing)
            return;
        const all = { layer: null, nodes: [], inner: [] };
        gather(view.scene, all);
        if (view.importScene && !all.nodes.includes(view.importScene))
            gather(view.importScene, all);
        hasEffects = (view.environment?.effects.length ?? 0) > 0;
        camera = view.camera ?? all.nodes.find(node => node instanceof Camera && S3dPreview.opacityOf(node) > 0) ?? null;
        if (camera) {
            const [a, b, c, d] = [0, 1, 2].map(index => camera.sceneTransform.column(index).normalized()).concat(camera.scenePosition);
            S3dPreview.assign(compositor, { cameraPose: Qt.matrix4x4(a.x, b.x, c.x, d.x, a.y, b.y, c.y, d.y, a.z, b.z, c.z, d.z, 0, 0, 0, 1) });
        }

        const groups = view.renderMode === View3D.Offscreen ? stacked(all) : [];
        members.filter(layer => !groups.some(group => group.layer === layer)).forEach(layer => layer.detach());
        groups.forEach(group => group.layer.attach(compositor));
        S3dPreview.assign(compositor, { layerNodes: members.map(layer => layer.node) });
        lamps = [].concat(...[all, ...groups].map(group => group.nodes)).filter(node => node instanceof Light);
        background.take(all.nodes);
        lights.followLights(view.scene, lamps, all.nodes, view.scene);
        groups.forEach((group, index) => group.layer.prepare(group.nodes, members.slice(0, index)));
        const isInScene = node => node.s3dEffect && !node.s3dNeedsLayer && !S3dPreview.lineage(node).some(each => each.s3dLayer);
        all.nodes.filter(isInScene).forEach((shadow, index) => shadow.s3dEffect.startInScene(compositor, index, all.nodes));
        prepared();
    }

    Window.onWindowChanged: S3dPreview.schedule()
    Component.onCompleted: {
        Array.from(resources).filter(each => each instanceof S3dViewFinder).forEach(finder => finder.compositor = compositor);
        // Design Studio would widen its picture of the view to take in the hidden items, and then misplace it.
        if (S3dPreview.picturing && view)
            view.clip = true;
        S3dPreview.add("compositors", compositor);
    }
    Component.onDestruction: S3dPreview.remove("compositors", compositor)

    Connections {
        function onAfterAnimating(): void {
            ++S3dPreview.frame;
            compositor.prepareFrame();
        }

        target: compositor.Window.window
    }
}
