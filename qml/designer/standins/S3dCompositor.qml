import QtQuick
import QtQuick3D

// QML cannot watch a whole tree, so the compositor reads its view's scene again before every frame.
S3dViewState {
    id: compositor

    property S3dRegionUnion depthView
    property S3dRegionUnion coverage
    property S3dRegionUnion itemCover
    property S3dRegionUnion backdrop
    readonly property S3dSelection atItems: S3dSelection {}
    readonly property S3dViewState viewState: this
    property var layerNodes: []
    // The attached S3dLayers, bottom first.
    property var members: []
    // Qt 6.8 can crash while loading a file that names a QML type only in a function's signature, as remove() would.
    readonly property S3dLayer noLayer: null
    // A ShadowView's S3dViewInput, which cannot be named here since it names this type.
    property QtObject input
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
        for (const effect of [].concat(...members.map(each => each.effects)))
            effect.clipLayers = effect.clipLayers.filter(each => each !== layer);
    }

    // Adds a node and its descendants to a group: the background, or a layer. A layer starts an inner group.
    function gather(node: Node, outer: var): void {
        const startsLayer = servesLayers && node.s3dLayer?.active;
        const group = startsLayer ? { layer: node.s3dLayer, index: outer.inner.length, nodes: [], inner: [] } : outer;
        if (startsLayer)
            outer.inner.push(group);
        group.nodes.push(node);
        if (node.s3dNeedsLayer && !S3dPreview.lineage(node).some(each => each.s3dLayer))
            S3dReport.warn(node, "layer", qsTranslate("Shadows3D::ShadowEffect",
                "It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content."));
        S3dPreview.childrenOf(node, members).forEach(child => gather(child, group));
    }

    // The groups inside a group, bottom first, each followed by its own inner groups.
    function stacked(group: var): var {
        const depth = each => Math.round(64 * toCamera.times(each.layer.node.scenePosition).z);
        group.inner.sort((a, b) => a.layer.order - b.layer.order || depth(a) - depth(b) || a.index - b.index);
        return [].concat(...group.inner.map(each => [each, ...stacked(each)]));
    }

    function prepareFrame(): void {
        if (!view || !Window.window || S3dPreview.editing)
            return;
        const scene = { nodes: [], inner: [] };
        gather(view.scene, scene);
        if (view.importScene && !scene.nodes.includes(view.importScene))
            gather(view.importScene, scene);
        hasEffects = view.environment?.effects.length > 0;
        const isShownCamera = node => node instanceof Camera && S3dPreview.opacityOf(node) > 0;
        camera = view.camera ?? scene.nodes.find(isShownCamera) ?? null;
        if (camera) {
            const axes = [0, 1, 2].map(index => camera.sceneTransform.column(index).normalized());
            const cameraPose = S3dPreview.fromRows([...axes, camera.sceneTransform.column(3)]).transposed();
            S3dPreview.assign(compositor, { cameraPose });
        }
        const nodesOf = group => group.nodes.concat(...group.inner.map(nodesOf));
        nodesOf(scene).forEach(node => node.s3dAnchor?.place(compositor));

        const groups = view.renderMode === View3D.Offscreen ? stacked(scene) : [];
        members.filter(layer => !groups.some(group => group.layer === layer)).forEach(layer => layer.detach());
        groups.forEach(group => group.layer.attach(compositor));
        S3dPreview.assign(compositor, { layerNodes: members.map(layer => layer.node) });
        lamps = scene.nodes.concat(...groups.map(group => group.nodes)).filter(node => node instanceof Light);
        background.take(scene.nodes);
        lights.followLights(view.scene, lamps, scene.nodes, view.scene);
        groups.forEach((group, index) => group.layer.prepare(group.nodes, members.slice(0, index)));
        const shadows = scene.nodes.filter(node => node.s3dEffect && !node.s3dNeedsLayer);
        const inScene = shadows.filter(shadow => !S3dPreview.lineage(shadow).some(each => each.s3dLayer));
        inScene.forEach((shadow, index) => shadow.s3dEffect.startInScene(compositor, index, scene.nodes));
        prepared();
    }

    Window.onWindowChanged: S3dPreview.schedule()
    Component.onCompleted: {
        Array.from(resources).filter(each => each instanceof S3dViewFinder).forEach(each => each.compositor = this);
        // Design Studio would widen its picture of the view to take in the hidden items, and then misplace the picture.
        if (view && Qt.application.arguments.some(mode => mode === "rendermode" || mode === "previewmode"))
            view.clip = true;
        S3dPreview.compositors = [...S3dPreview.compositors, this];
        S3dPreview.schedule();
    }
    Component.onDestruction: S3dPreview.compositors = S3dPreview.compositors.filter(each => each !== this)

    Connections {
        function onAfterAnimating(): void {
            ++S3dPreview.frame;
            compositor.prepareFrame();
        }

        target: compositor.Window.window
    }
}
