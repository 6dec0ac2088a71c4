import QtQuick
import QtQuick3D

// The base of S3dCompositor, whose size is the view's in texels.
Item {
    property Item view
    property Camera camera
    property matrix4x4 cameraPose
    property var lamps: []
    readonly property S3dSceneContent background: S3dSceneContent {}
    readonly property rect whole: Qt.rect(0, 0, width, height)
    readonly property rect padded: Qt.rect(0, 0, ...[width, height].map(side => Math.round(Math.ceil(side / ratio / 16) * 16 * ratio)))
    readonly property vector3d eye: cameraPose.column(3).toVector3d()
    readonly property real ratio: Screen.devicePixelRatio
    readonly property bool explicit: view?.explicitTextureWidth > 0 && view.explicitTextureHeight > 0
    readonly property size densities: explicit ? Qt.size(width / view.width, height / view.height) : Qt.size(ratio, ratio)
    readonly property int textureLimit: Math.max(width, height) <= 2048 ? 4096 : 8192
    readonly property int deviceTextureLimit: textureLimit
    readonly property matrix4x4 toTexels: Qt.matrix4x4(width / 2, 0, 0, width / 2, 0, -height / 2, 0, height / 2, 0, 0, 1, 0, 0, 0, 0, 1).times(projection).times(cameraPose.inverted())
    readonly property matrix4x4 projection: {
        const m = Qt.matrix4x4;
        if (!camera || camera instanceof CustomCamera)
            return camera?.projection ?? m();
        const near = camera.clipNear;
        const far = camera.clipFar;
        if (camera instanceof OrthographicCamera)
            return m(2 * camera.horizontalMagnification * (explicit ? 1 : ratio) / width, 0, 0, 0, 0, 2 * camera.verticalMagnification * (explicit ? 1 : ratio) / height, 0, 0, 0, 0, -2 / (far - near), -(far + near) / (far - near), 0, 0, 0, 1);
        const half = near * Math.tan(camera.fieldOfView * Math.PI / 360);
        const y = camera.fieldOfViewOrientation === PerspectiveCamera.Vertical ? half : half * height / width;
        const [left, right, bottom, top] = camera instanceof FrustumCamera ? [camera.left, camera.right, camera.bottom, camera.top] : [-y * width / height, y * width / height, -y, y];
        return m(2 * near / (right - left), 0, (right + left) / (right - left), 0, 0, 2 * near / (top - bottom), (top + bottom) / (top - bottom), 0, 0, 0, -(far + near) / (far - near), -2 * far * near / (far - near), 0, 0, -1, 0);
    }

    signal prepared
    signal released
    signal extensionsDrawn

    function scaleAt(point: vector3d): real {
        return Math.max(Math.abs(projection.m22) * height / 2 / toTexels.row(3).dotProduct(Qt.vector4d(point.x, point.y, point.z, 1)), 0);
    }

    width: explicit ? view.explicitTextureWidth : Math.round(Math.max(1, Math.floor(view?.width ?? 1)) * ratio)
    height: explicit ? view.explicitTextureHeight : Math.round(Math.max(1, Math.floor(view?.height ?? 1)) * ratio)
}
