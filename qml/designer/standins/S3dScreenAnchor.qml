import QtQuick
import QtQuick3D

// The compositor of the node's view calls place() before every frame.
QtObject {
    property Node node
    property Item target
    property real distance: 500
    property Item view
    readonly property Item followed: target ?? view
    readonly property size size: Qt.size(followed?.width ?? 0, followed?.height ?? 0)
    readonly property Component scout: S3dViewScout {}

    function distanceWithin(near: real, far: real): real {
        const margin = 0.05 * (far - near);
        return distance <= near ? near + Math.min(margin, Math.abs(near) + 1) : distance >= far ? far - margin : distance;
    }

    function place(viewState: S3dViewState): void {
        view = viewState.view;
        const camera = viewState.camera;
        if (!camera || S3dPreview.lineage(camera).includes(node) || !(view.width > 0 && view.height > 0))
            return;
        const depth = camera instanceof CustomCamera ? distance : distanceWithin(camera.clipNear, camera.clipFar);
        const fromClip = viewState.projection.inverted();
        // The point in the camera's space that is seen at an offset from the middle of the target.
        const at = (x, y) => {
            const seen = followed.mapToItem(view, size.width / 2 + x, size.height / 2 + y);
            const [first, second] = [-1, 0].map(z => fromClip.times(Qt.vector3d(2 * seen.x / view.width - 1,
                                                                                1 - 2 * seen.y / view.height, z)));
            const along = second.minus(first);
            return first.minus(along.times((first.z + depth) / along.z));
        };
        // The axes are measured over many px, which keeps their precision.
        const reach = 512;
        const [origin, right, up] = [at(0, 0), at(reach, 0), at(0, -reach)];
        const home = S3dPreview.homeOf(node);
        const toHome = home.sceneTransform.inverted().times(viewState.cameraPose);
        const position = toHome.times(origin);
        const x = toHome.times(right).minus(position).length() / reach;
        const y = toHome.times(up).minus(position).length() / reach;
        const roll = Math.atan2(right.y - origin.y, right.x - origin.x);
        S3dPreview.assign(node, { position, scale: Qt.vector3d(x, y, Math.sqrt(x * y)), pivot: Qt.vector3d(0, 0, 0) });
        S3dPreview.setRotation(node, home.sceneRotation.inverted().times(camera.sceneRotation)
            .times(Qt.quaternion(Math.cos(roll / 2), 0, 0, Math.sin(roll / 2))).normalized());
    }

    onTargetChanged: S3dPreview.schedule()
    onDistanceChanged: S3dPreview.schedule()
    Component.onCompleted: {
        S3dPreview.schedule();
        if (node && !S3dPreview.editing)
            scout.createObject(node, { node });
    }
}
