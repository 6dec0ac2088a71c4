import QtQuick
import QtQuick3D

// The base of S3dCompositor. Its width and height are the view's, in texels.
S3dTexelGrid {
    property Item view
    property Camera camera
    property matrix4x4 cameraPose
    readonly property matrix4x4 toCamera: cameraPose.inverted()
    readonly property matrix4x4 fromTexels: toCamera.times(toTexels.inverted())
    property var lamps: []
    readonly property S3dSceneContent background: S3dSceneContent {}
    readonly property rect padded: Qt.rect(0, 0, stepped(width, 16), stepped(height, 16))
    readonly property vector3d eye: cameraPose.column(3).toVector3d()
    readonly property bool sized: view?.explicitTextureWidth > 0 && view.explicitTextureHeight > 0
    readonly property bool hasFloats: true
    readonly property int deviceTextureLimit: textureLimit
    readonly property matrix4x4 toTexels: S3dPreview.scaleAndMove(width / 2, -height / 2, 1, width / 2, height / 2, 0)
        .times(projection).times(toCamera)
    readonly property matrix4x4 projection: {
        if (!camera || camera instanceof CustomCamera)
            return camera?.projection ?? Qt.matrix4x4();
        const near = camera.clipNear;
        const far = camera.clipFar;
        const scaleZ = -2 / (far - near);
        const moveZ = -(far + near) / (far - near);
        if (camera instanceof OrthographicCamera) {
            const scaleX = 2 * camera.horizontalMagnification * (sized ? 1 : ratio) / width;
            const scaleY = 2 * camera.verticalMagnification * (sized ? 1 : ratio) / height;
            return S3dPreview.scaleAndMove(scaleX, scaleY, scaleZ, 0, 0, moveZ);
        }
        const half = near * Math.tan(camera.fieldOfView * Math.PI / 360);
        const y = camera.fieldOfViewOrientation === PerspectiveCamera.Vertical ? half : half * height / width;
        const centred = { left: -y * width / height, right: y * width / height, bottom: -y, top: y };
        const { left, right, bottom, top } = camera instanceof FrustumCamera ? camera : centred;
        return Qt.matrix4x4(2 * near / (right - left), 0, (right + left) / (right - left), 0,
                            0, 2 * near / (top - bottom), (top + bottom) / (top - bottom), 0,
                            0, 0, moveZ, far * near * scaleZ, 0, 0, -1, 0);
    }

    signal prepared
    signal released
    signal extensionsDrawn

    // Texels per scene unit at a point in the scene.
    function scaleAt(point: vector3d): real {
        const w = toTexels.row(3).dotProduct(Qt.vector4d(point.x, point.y, point.z, 1));
        return Math.max(Math.abs(projection.m22) * height / 2 / w, 0);
    }

    // Rounds a length in texels up to a multiple of `step` logical pixels.
    function stepped(length: real, step: int): real {
        return Math.round(Math.ceil(length / ratio / step) * step * ratio);
    }

    densities: sized ? Qt.size(width / view.width, height / view.height) : Qt.size(ratio, ratio)
    textureLimit: Math.max(width, height) <= 2048 ? 4096 : 8192
    width: sized ? view.explicitTextureWidth : Math.round(Math.max(1, Math.floor(view?.width ?? 1)) * ratio)
    height: sized ? view.explicitTextureHeight : Math.round(Math.max(1, Math.floor(view?.height ?? 1)) * ratio)
}
