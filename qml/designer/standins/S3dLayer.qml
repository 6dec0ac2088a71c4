import QtQuick
import QtQuick3D

// Stands in for module/layers/layer.h. Its view is not fitted to the content: it covers all that its shadows can show.
QtObject {
    id: handle

    property Node node
    property bool active: true
    property real order: 0
    property bool contentVisible: true
    property Item picture
    property Item view
    property bool attached: false
    property Item stage
    readonly property S3dScenery scenery: S3dScenery {}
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
        if (stage !== host)
            detach();
        if (!placed) {
            home = node.parent;
            place = Array.from(home.children).indexOf(node) + host.members.filter(each => each.placed && each.home === home).length;
        }
        stage = host;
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
        stage?.forget(handle);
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
        const onStage = stage.toTexels.times(Qt.vector4d(position.x, position.y, position.z, 1));
        if (!transform.fuzzyEquals(node.sceneTransform))
            transform = node.sceneTransform;
        origin = onStage.w > 0 ? Qt.point(onStage.x / onStage.w, onStage.y / onStage.w) : Qt.point(0, 0);
        depth = -stage.cameraPose.inverted().times(position).z;
        unitScale = onStage.w > 0 ? Math.abs(stage.projection.m22) * stage.height / 2 / onStage.w : 0;
        shown = stage.camera !== null && inherited > 0 && !scenery.empty;
    }

    // `wanted` holds each pass and its opacity, and `below` the layers on which their shadows fall.
    function run(wanted: var, below: var): void {
        const earlier = passes;
        passes = wanted.map(each => each.pass);
        earlier.forEach(pass => !passes.includes(pass) && pass.layer === handle && pass.stop());
        wanted.forEach((each, index) => each.pass.start(handle, index + 1, each.opacity, below));
        const needed = passes.reduce((area, pass) => stage.united(area, pass.sight), Qt.rect(0, 0, stage.width, stage.height));
        crop = shown ? stage.fitted(crop, stage.grown(needed, 2)) : Qt.rect(0, 0, 0, 0);
    }

    onActiveChanged: S3dPreview.schedule()
    onOrderChanged: S3dPreview.schedule()
    onContentVisibleChanged: S3dPreview.schedule()
    Component.onCompleted: S3dPreview.schedule()
    Component.onDestruction: detach()
}
