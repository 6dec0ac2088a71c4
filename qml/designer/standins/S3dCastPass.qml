import QtQuick
import QtQuick3D

// The base of S3dCastShadowPass and S3dSceneCastPass. It fits a light as module/content/lightspace.cpp does.
Item {
    property S3dShadow effect
    property Light light
    property real sigmaPerGap: 0
    property bool perspective: false
    // From the scene to the light's space, in which x and y run across the light and z along it.
    property matrix4x4 toLight
    // The cosines of half a spot light's outer and inner cone angles. Other lights have less than -1.
    property vector2d cone

    function castingLight(lamps: var, wanted: Light): Light {
        const shown = effect.opacity > 0 ? lamps.filter(lamp => S3dPreview.opacityOf(lamp) > 0) : [];
        return shown.find(lamp => !wanted || lamp === wanted) ?? null;
    }

    // A point or spot light's z axis is aimed at the point `target`. With no target, the x axis is level.
    function fitLight(lamp: Light, target: var): void {
        perspective = !(lamp instanceof DirectionalLight);
        const origin = perspective ? lamp.scenePosition : Qt.vector3d(0, 0, 0);
        const z = perspective && target ? target.minus(origin).normalized() : lamp.forward;
        const side = z.crossProduct(target ? lamp.up : Qt.vector3d(0, 1, 0));
        const right = lamp.right.minus(z.times(z.dotProduct(lamp.right)));
        const x = (side.length() > (target ? 0.05 : 0.01) ? side : right).normalized();
        const rows = [x, x.crossProduct(z), z].map(axis => [axis.x, axis.y, axis.z, -axis.dotProduct(origin)]);
        const cosine = angle => angle === undefined ? -2 : Math.cos(Math.min(angle, 180) * Math.PI / 360);
        const inner = Math.max(cosine(lamp.coneAngle) + 1e-4, cosine(lamp.innerConeAngle));
        S3dPreview.assign(this, { toLight: Qt.matrix4x4([].concat(...rows, [0, 0, 0, 1])),
                                  cone: Qt.vector2d(cosine(lamp.coneAngle), inner) });
    }

    // From the light's space to clip space. `window` is the range of x and y, or with perspective of x / z and y / z.
    function projection(window: rect, near: real, far: real): matrix4x4 {
        const [x, y, z] = [2 / window.width, 2 / window.height, 2 / (far - near)];
        const left = -1 - window.x * x;
        const bottom = -1 - window.y * y;
        const middle = (far + near) / (far - near);
        return perspective ? Qt.matrix4x4(x, 0, left, 0, 0, y, bottom, 0, 0, 0, middle, -far * near * z, 0, 0, 1, 0)
                           : S3dPreview.scaleAndMove(x, y, z, left, bottom, -middle);
    }

    onLightChanged: S3dPreview.schedule()
    onSigmaPerGapChanged: S3dPreview.schedule()
    Component.onCompleted: if (effect) effect.pass = this
}
