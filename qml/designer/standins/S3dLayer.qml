import QtQuick
import QtQuick3D

// Stands in for module/compositor/layer.h. Its view is not fitted to the content: it covers all that its shadows can show.
QtObject {
    id: handle

    property Node node
    property bool active: true
    property real order: 0
    property bool contentVisible: true
    property Item picture
    property Item view
    property bool attached: false
    property Item compositor
    readonly property S3dSceneContent sceneContent: S3dSceneContent {}
    property bool shown: false
    property point origin
    property real depth: 0
    property real unitScale: 0
    property matrix4x4 transform
    property rect crop
    readonly property rect bounds: crop
    readonly property bool drawn: true
    readonly property int rank: 0
    // Input reaches the background only: the views of the layers would take all of it.
    readonly property bool takesInput: false

    // The node's declared parent, and the copy of that in the layer's view.
    property Node home
    property Node proxy
    readonly property bool placed: proxy !== null && node?.parent === proxy
    // Its place among its siblings, which it loses by moving.
    property int place: 0
    property var passes: []
    readonly property S3dCopies ancestors: S3dCopies {}
    readonly property S3dCopies lights: S3dCopies {}

    function attach(host: Item): void {
        if (compositor !== host)
            detach();
        if (!placed) {
            home = node.parent;
            place = Array.from(home.children).indexOf(node) + host.members.filter(each => each.placed && each.home === home).length;
        }
        compositor = host;
        picture.parent = host;
        attached = true;
        ancestors.follow(view.scene, [], [home]);
        proxy = ancestors.of(home);
        node.parent = proxy;
    }

    function detach(): void {
        if (!attached)
            return;
        passes.forEach(pass => pass.layer === handle && pass.stop());
        passes = [];
        compositor?.forget(handle);
        if (placed)
            node.parent = home;
        proxy = null;
        shown = false;
        ancestors.kept = new Map();
        lights.kept = new Map();
        attached = false;
        picture.parent = null;
    }

    function measure(): void {
        const position = node.scenePosition;
        const inherited = S3dPreview.opacityOf(S3dPreview.lineage(home));
        const inView = compositor.toTexels.times(Qt.vector4d(position.x, position.y, position.z, 1));
        if (!transform.fuzzyEquals(node.sceneTransform))
            transform = node.sceneTransform;
        origin = inView.w > 0 ? Qt.point(inView.x / inView.w, inView.y / inView.w) : Qt.point(0, 0);
        depth = -compositor.cameraPose.inverted().times(position).z;
        unitScale = inView.w > 0 ? Math.abs(compositor.projection.m22) * compositor.height / 2 / inView.w : 0;
        shown = compositor.camera !== null && inherited > 0 && !sceneContent.empty;
    }

    // `wanted` holds each pass and its opacity, and `below` the layers on which their shadows fall.
    function run(wanted: var, below: var): void {
        const earlier = passes;
        passes = wanted.map(each => each.pass);
        earlier.forEach(pass => !passes.includes(pass) && pass.layer === handle && pass.stop());
        wanted.forEach((each, index) => each.pass.start(handle, index + 1, each.opacity, below));
        const needed = passes.reduce((area, pass) => compositor.united(area, pass.sourceRect), Qt.rect(0, 0, compositor.width, compositor.height));
        crop = shown ? compositor.fitted(crop, compositor.grown(needed, 2)) : Qt.rect(0, 0, 0, 0);
    }

    onActiveChanged: S3dPreview.schedule()
    onOrderChanged: S3dPreview.schedule()
    onContentVisibleChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.schedule()
    Component.onDestruction: detach()
}
