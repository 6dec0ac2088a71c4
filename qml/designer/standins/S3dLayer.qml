import QtQuick
import QtQuick3D

// The hidden view is not fitted to the content: it covers all that the layer's shadows can show.
S3dCasterGroup {
    id: layer

    property Node node
    property bool active: true
    property real order: 0
    property bool contentVisible: true
    property bool depthTest: false
    property Item item
    property S3dHiddenView hiddenView
    property S3dRegionUnion depthView
    property S3dRegionUnion occluder
    property S3dHiddenView castersView
    readonly property S3dSceneContent shownContent: S3dSceneContent { fadedAsWhole: layer.node }
    property Item faded
    property real fade: 1
    readonly property rect paintedArea: viewState?.whole ?? Qt.rect(0, 0, 0, 0)
    // An item's own opacity is left to Qt, so no item is drawn as a card or as a picture.
    readonly property var cards: []
    readonly property bool frosted: false
    property Component itemPicture
    property bool castsDifferently: false
    property bool attached: false
    readonly property real depth: -(compositor?.toCamera.times(centre).z ?? 0)
    // The node's declared parent, the proxy of that parent in the hidden view, and the node's index before it moved.
    property Node home
    property Node proxy
    property int index: 0
    readonly property bool placed: proxy !== null && node?.parent === proxy
    property var effects: []
    readonly property S3dCopies ancestors: S3dCopies {}
    readonly property S3dCopies lights: S3dCopies {}

    function attach(host: Item): void {
        if (compositor !== host)
            detach();
        if (!placed) {
            home = node.parent;
            const moved = host.members.filter(each => each.placed && each.home === home);
            index = Array.from(home.children).indexOf(node) + moved.length;
        }
        host.members = [...host.members.filter(each => each !== layer), layer];
        item.parent = compositor = host;
        attached = true;
        // The proxy of the node's parent cancels the node's own opacity, so that Qt draws the models without it.
        ancestors.opacities = new Map(S3dPreview.lineage(home).map(each => [each, 1]))
            .set(home, 1 / Math.max(node.opacity, 1e-6));
        ancestors.follow(hiddenView.view.scene, [], [home]);
        node.parent = proxy = ancestors.of(home);
    }

    function detach(): void {
        if (!attached)
            return;
        effects.filter(effect => effect.layer === layer).forEach(effect => effect.stop());
        effects = [];
        compositor?.remove(layer);
        if (placed)
            node.parent = home;
        proxy = item.parent = null;
        shown = attached = false;
        ancestors.kept = new Map();
        lights.kept = new Map();
    }

    function prepare(nodes: var, below: var): void {
        centre = node.scenePosition;
        shown = compositor.camera !== null && S3dPreview.castingOpacityOf(node) > 0;
        fade = Math.min(S3dPreview.fadeOf(node), 1);
        shownContent.take(nodes);
        Object.assign(sceneContent, { takesHidden: true, fadedAsWhole: node });
        sceneContent.take(nodes.filter(S3dPreview.casts));
        const nodesOf = content => content.parts.map(part => part.node).join();
        castsDifferently = nodesOf(sceneContent) !== nodesOf(shownContent);
        lights.followLights(hiddenView.view.scene, compositor.lamps, nodes, node);
        item.z = below.length;
        occluder.area = depthTest ? compositor.whole : Qt.rect(0, 0, 0, 0);

        // A material with no `source` reads the only layer there is.
        const isOnly = compositor.members.length === 1 && S3dPreview.compositors.length === 1;
        const readsLayer = mask => mask.source ? mask.source === layer : isOnly && mask.owner instanceof Material;
        const earlier = effects.filter(effect => effect.layer === layer);
        effects = nodes.map(each => each.s3dEffect).filter(Boolean).concat(S3dPreview.masks.filter(readsLayer));
        earlier.filter(effect => !effects.includes(effect)).forEach(effect => effect.stop());
        const receivers = below.filter(each => each.shown && each.contentVisible);
        effects.forEach((effect, position) => effect.startInLayer(layer, position, receivers));
        const needed = effects.reduce((area, effect) => S3dRects.united(area, effect.sourceRect), compositor.whole);
        const takesInput = shown && shownContent.parts.some(part => part.root);
        Object.assign(hiddenView, { shadowLayer: layer, input: takesInput ? compositor.input : null });
        hiddenView.cover(shown ? S3dRects.grown(needed, 2) : Qt.rect(0, 0, 0, 0));
        castersView?.cover(hiddenView.output.area);
    }

    onActiveChanged: S3dPreview.schedule()
    onOrderChanged: S3dPreview.schedule()
    onDepthTestChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.schedule()
    Component.onDestruction: detach()
}
