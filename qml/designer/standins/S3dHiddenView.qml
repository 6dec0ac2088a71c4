import QtQuick
import QtQuick3D

Item {
    id: root

    property S3dViewState viewState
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
             : Qt.rect(Math.floor(needed.x), Math.floor(needed.y), side(needed.width), side(needed.height));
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
        // The user's projection, cropped to `area`.
        const crop = S3dPreview.scaleAndMove(width / area.width, height / area.height, 1,
            (width - area.left - area.right) / area.width, (area.top + area.bottom - height) / area.height, 0);
        const toClip = crop.times(viewState.projection);
        if (camera instanceof PerspectiveCamera) {
            frustum.clipNear = camera.clipNear;
            frustum.clipFar = Math.max(Math.min(farLimit || Infinity, camera.clipFar), camera.clipNear + 0.01);
            const x = edge => (toClip.m13 + edge) * camera.clipNear / toClip.m11;
            const y = edge => (toClip.m23 + edge) * camera.clipNear / toClip.m22;
            Object.assign(frustum, { left: x(-1), right: x(1), bottom: y(-1), top: y(1) });
        } else {
            const farDepth = farLimit > 0 ? toClip.times(Qt.vector3d(0, 0, -farLimit)).z : 1;
            const stretch = 2 / (Math.max(-0.9999, Math.min(farDepth, 1)) + 1);
            custom.projection = S3dPreview.scaleAndMove(1, 1, stretch, 0, 0, stretch - 1).times(toClip);
        }
        view.camera = camera instanceof PerspectiveCamera ? frustum : custom;
        view.camera.position = camera.scenePosition;
        S3dPreview.setRotation(view.camera, camera.sceneRotation);
    }

    opacity: 0
    onAreaChanged: S3dPreview.schedule()
    onNodesChanged: nodes.parent = view.scene

    View3D {
        id: view

        focus: false
        enabled: false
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
