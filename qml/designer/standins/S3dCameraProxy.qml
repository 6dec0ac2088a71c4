import QtQuick
import QtQuick3D

// Stands in for module/mirror/cameraproxy.h.
QtObject {
    id: viewpoint

    property Item compositor
    property Item view
    property S3dSceneContent sceneContent
    property rect area
    property real farLimit: 0
    property bool lit: true
    property bool picks: false

    property Camera eye
    property var mirrored: null
    readonly property Component frustumCamera: FrustumCamera {}
    readonly property Component customCamera: CustomCamera {}
    readonly property Connections reading: Connections {
        function onRead(): void {
            viewpoint.follow();
        }

        target: viewpoint.compositor
    }

    function follow(): void {
        if (!compositor?.camera || !view)
            return;
        aim(compositor.camera);
        mirrored = mirrored ?? S3dPreview.ownProperties(view.environment, S3dPreview.light, ["backgroundMode", "clearColor", "tonemapMode", "skyBoxCubeMap", "scissorRect", "debugSettings", "lightmapper"]);
        if (lit && compositor.view.environment)
            S3dPreview.mirror(compositor.view.environment, view.environment, mirrored);
    }

    function aim(camera: Camera): void {
        const perspective = camera instanceof PerspectiveCamera;
        if (!eye || (eye instanceof FrustumCamera) !== perspective) {
            const earlier = eye;
            view.camera = eye = (perspective ? frustumCamera : customCamera).createObject(view.scene);
            earlier?.destroy();
        }
        const [width, height] = [compositor.width, compositor.height];
        const part = area.width > 0 && area.height > 0 ? area : Qt.rect(0, 0, width, height);
        const crop = Qt.matrix4x4(width / part.width, 0, 0, (width - part.left - part.right) / part.width, 0, height / part.height, 0, (part.top + part.bottom - height) / part.height, 0, 0, 1, 0, 0, 0, 0, 1);
        const m = crop.times(compositor.projection);
        if (perspective) {
            const near = camera.clipNear;
            Object.assign(eye, {
                left: (m.m13 - 1) * near / m.m11,
                right: (m.m13 + 1) * near / m.m11,
                bottom: (m.m23 - 1) * near / m.m22,
                top: (m.m23 + 1) * near / m.m22
            });
            eye.clipNear = near;
            eye.clipFar = farLimit > 0 ? Math.max(Math.min(farLimit, camera.clipFar), near + 0.01) : camera.clipFar;
        } else {
            const stretch = farLimit > 0 ? 2 / (Math.max(-0.9999, Math.min(m.times(Qt.vector3d(0, 0, -farLimit)).z, 1)) + 1) : 1;
            eye.projection = Qt.matrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, stretch, stretch - 1, 0, 0, 0, 1).times(m);
        }
        eye.position = camera.scenePosition;
        S3dPreview.turn(eye, camera.sceneRotation);
    }

    onAreaChanged: if (eye) follow()
    Component.onCompleted: follow()
}
