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
        viewState: root.viewState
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
        const stepped = length => Math.round(Math.ceil(Math.min(length + 1, viewState.textureLimit - 32) / viewState.ratio / 8) * 8 * viewState.ratio);
        area = S3dRects.isEmpty(needed) ? needed : Qt.rect(Math.floor(needed.x), Math.floor(needed.y), stepped(needed.width), stepped(needed.height));
    }

    function follow(): void {
        const { camera, width, height, ratio } = viewState;
        Object.assign(view, { width: Math.max(1, Math.round(area.width * density / ratio)), height: Math.max(1, Math.round(area.height * density / ratio)) });
        if (followsEnvironment && viewState.view.environment)
            S3dPreview.mirror(viewState.view.environment, view.environment, S3dPreview.ownProperties(view.environment, S3dPreview.light, ["backgroundMode", "clearColor", "tonemapMode", "skyBoxCubeMap", "scissorRect", "debugSettings", "lightmapper"]));
        if (!followsCamera || !camera || S3dRects.isEmpty(area))
            return;
        const m = Qt.matrix4x4(width / area.width, 0, 0, (width - area.left - area.right) / area.width, 0, height / area.height, 0, (area.top + area.bottom - height) / area.height, 0, 0, 1, 0, 0, 0, 0, 1).times(viewState.projection);
        const near = camera.clipNear;
        if (camera instanceof PerspectiveCamera) {
            const clipFar = Math.max(Math.min(farLimit || Infinity, camera.clipFar), near + 0.01);
            view.camera = Object.assign(frustum, { left: (m.m13 - 1) * near / m.m11, right: (m.m13 + 1) * near / m.m11, bottom: (m.m23 - 1) * near / m.m22, top: (m.m23 + 1) * near / m.m22, clipNear: near, clipFar: clipFar });
        } else {
            const stretch = farLimit > 0 ? 2 / (Math.max(-0.9999, Math.min(m.times(Qt.vector3d(0, 0, -farLimit)).z, 1)) + 1) : 1;
            view.camera = Object.assign(custom, { projection: Qt.matrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, stretch, stretch - 1, 0, 0, 0, 1).times(m) });
        }
        view.camera.position = camera.scenePosition;
        S3dPreview.turn(view.camera, camera.sceneRotation);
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
