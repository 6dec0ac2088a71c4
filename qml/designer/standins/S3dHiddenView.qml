import QtQuick
import QtQuick3D

Item {
    id: root

    property S3dViewState viewState
    property bool mayGetEffect
    property string kind
    property Node nodes
    property S3dModelProxies proxies
    property Camera viewCamera
    readonly property alias view: view
    property Effect viewEffect
    property S3dSceneContent sceneContent
    property bool followsCamera: false
    property bool followsEnvironment: false
    property bool takesSky: true
    property real farLimit: 0
    property bool culls: false
    property real density: 1
    property int step: 0
    property rect area
    readonly property S3dRegion output: S3dRegion {
        grid: root.viewState
        span: root.area
        flipped: root.GraphicsInfo.api === GraphicsInfo.OpenGL
        texture: S3dTextureSource { parent: root; s3dSource: root.view }
    }
    readonly property Camera frustum: FrustumCamera {}
    readonly property Camera custom: CustomCamera {}
    readonly property Camera orthographic: OrthographicCamera {}
    // The S3dViewInput, if the view takes input. It then lies unseen over the user's view, and Qt delivers events to
    // its 2D items.
    property QtObject input
    // The layer whose items those are.
    property S3dCasterGroup shadowLayer
    // Older Qts map a press from the view's coordinates, but what follows it from the window's. So that the two agree,
    // the view is put at the window's origin there.
    readonly property bool picksInWindow: S3dPreview.qtMinor < 8
    // Maps the texel under the pointer to the texel at which Qt picks.
    property matrix4x4 pickError

    function useEffect(component: Component): void {
        if (component && !viewEffect)
            viewEffect = component.createObject(view.environment);
        if (viewEffect) {
            view.environment.effects = component ? [viewEffect] : [];
            view.update();
        }
    }

    function borrow(sort: string, component: Component, user: Node, properties: var): void {
        // Qt 6.4's qmllint crashes on this function without the test.
        if (component)
            component.createObject(user, properties);
    }

    function cover(needed: rect): void {
        const side = length => viewState.stepped(Math.min(length + 1, viewState.textureLimit - 32), 8);
        area = S3dRects.isEmpty(needed) ? needed
             : input ? centred(needed)
             : Qt.rect(Math.floor(needed.x), Math.floor(needed.y), side(needed.width), side(needed.height));
    }

    // Qt's picking is wrong for an off-axis camera, so a view that takes input has the same margin on opposite sides.
    function centred(needed: rect): rect {
        const { width, height } = viewState;
        // A view at the window's origin must still reach the far edges of the user's view.
        const origin = picksInWindow ? viewState.mapFromItem(null, 0, 0) : Qt.point(0, 0);
        const side = (length, ...margins) =>
            viewState.stepped(Math.min(length + 2 * Math.max(...margins) + 1, viewState.textureLimit - 32), 8);
        const x = side(width, -needed.left, needed.right - width, -origin.x);
        const y = side(height, -needed.top, needed.bottom - height, -origin.y);
        return Qt.rect(Math.floor((width - x) / 2), Math.floor((height - y) / 2), x, y);
    }

    function placeForInput(): void {
        const overArea = S3dPreview.scaleAndMove(area.width / view.width, area.height / view.height, 1,
                                                 area.x, area.y, 0);
        const overWindow = S3dPreview.transformBetween(null, viewState);
        S3dPreview.assign(placement, { matrix: picksInWindow ? overWindow : overArea });
        if (picksInWindow)
            S3dPreview.assign(root, { pickError: overArea.times(overWindow.inverted()) });
    }

    function follow(): void {
        const { camera, width, height, ratio } = viewState;
        view.width = Math.max(1, Math.round(area.width * density / ratio));
        view.height = Math.max(1, Math.round(area.height * density / ratio));
        if (followsEnvironment && viewState.view.environment) {
            const names = S3dPreview.ownProperties(view.environment, S3dPreview.light, ["backgroundMode", "clearColor",
                "tonemapMode", "skyBoxCubeMap", "scissorRect", "debugSettings", "lightmapper"]);
            S3dPreview.mirror(viewState.view.environment, view.environment, names);
        }
        if (!followsCamera || !camera || S3dRects.isEmpty(area))
            return;
        if (input)
            placeForInput();
        // The user's projection, cropped to `area`.
        const crop = S3dPreview.scaleAndMove(width / area.width, height / area.height, 1,
            (width - area.left - area.right) / area.width, (area.top + area.bottom - height) / area.height, 0);
        const toClip = crop.times(viewState.projection);
        let position = camera.scenePosition;
        if (camera instanceof PerspectiveCamera) {
            frustum.clipNear = camera.clipNear;
            frustum.clipFar = Math.max(Math.min(farLimit || Infinity, camera.clipFar), camera.clipNear + 0.01);
            const x = edge => (toClip.m13 + edge) * camera.clipNear / toClip.m11;
            const y = edge => (toClip.m23 + edge) * camera.clipNear / toClip.m22;
            Object.assign(frustum, { left: x(-1), right: x(1), bottom: y(-1), top: y(1) });
            view.camera = frustum;
        } else if (input && camera instanceof OrthographicCamera) {
            // Qt picks through a CustomCamera as if it had perspective.
            Object.assign(orthographic, { clipNear: camera.clipNear, clipFar: camera.clipFar,
                                          horizontalMagnification: toClip.m11 * area.width / ratio / 2,
                                          verticalMagnification: toClip.m22 * area.height / ratio / 2 });
            position = viewState.cameraPose.times(Qt.vector3d(-toClip.m14 / toClip.m11, -toClip.m24 / toClip.m22, 0));
            view.camera = orthographic;
        } else {
            const farDepth = farLimit > 0 ? toClip.times(Qt.vector3d(0, 0, -farLimit)).z : 1;
            const stretch = 2 / (Math.max(-0.9999, Math.min(farDepth, 1)) + 1);
            custom.projection = S3dPreview.scaleAndMove(1, 1, stretch, 0, 0, stretch - 1).times(toClip);
            view.camera = custom;
        }
        view.camera.position = position;
        S3dPreview.setRotation(view.camera, camera.sceneRotation);
    }

    opacity: 0
    onAreaChanged: S3dPreview.schedule()
    onNodesChanged: nodes.parent = view.scene

    View3D {
        id: view

        parent: root.input?.host ?? root
        focus: false
        enabled: root.input !== null
        transform: Matrix4x4 { id: placement }
        // Even a disabled view would keep hover from the items below it.
        containmentMask: QtObject {
            function contains(point: point): bool {
                return root.input?.reaches(root.shadowLayer, view.mapToItem(root.viewState, point)) ?? false;
            }
        }
        environment: SceneEnvironment {}
        camera: root.viewCamera
    }

    Connections {
        function onPrepared(): void {
            root.follow();
        }

        target: root.viewState
    }
}
