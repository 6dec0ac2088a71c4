import QtQuick
import QtQuick3D

// Knows where the 2D items of one node are seen, and mends Qt's delivery to them. It is a child of their item root, and
// is huge, since a view hands on only the events that fall on such a child. Hover would otherwise never end.
Item {
    id: plane

    // The S3dViewInput, which cannot be named here since it names this type.
    property QtObject input
    property Node node
    // The layer that holds the node, or null for the background.
    property S3dLayer shadowLayer
    // Maps the item root's coordinates to texels. It leaves z alone, so that it has an inverse.
    property matrix4x4 toTexels
    property bool shown: false
    // Whether Qt has ever looked under the root for an item to give an event to.
    property bool metPointer: false
    // As the root's transform, this undoes the hidden view's `pickError`. Qt does not draw with that transform.
    readonly property Matrix4x4 correction: Matrix4x4 {
        matrix: plane.toTexels.inverted().times(plane.shadowLayer?.hiddenView?.pickError ?? Qt.matrix4x4())
            .times(plane.toTexels)
    }
    readonly property Component freshRoot: Node {
        objectName: S3dPreview.mark

        Item {}
    }

    function place(m: matrix4x4): void {
        const flat = Qt.matrix4x4(m.m11, m.m12, 0, m.m14, m.m21, m.m22, 0, m.m24, 0, 0, 1, 0, m.m41, m.m42, 0, m.m44);
        S3dPreview.assign(plane, { toTexels: flat });
    }

    // QML cannot ask an item whether it draws or takes events, so this goes by its properties.
    function isSolid(item: Item): bool {
        const draws = item.color?.a > 0 || item instanceof Image || item instanceof BorderImage;
        const hasHandler = Array.from(item.resources).some(each => "acceptedDevices" in each);
        const takesEvents = hasHandler || "hoverEnabled" in item || "interactive" in item || item instanceof PinchArea
            || item instanceof MultiPointTouchArea;
        return (draws && item.opacity > 0) || (takesEvents && item.enabled);
    }

    function covers(texel: point): bool {
        const at = toTexels.inverted().times(Qt.vector4d(texel.x, texel.y, 0, 1));
        const isAt = item => {
            if (item === plane || !item.visible)
                return false;
            const inside = item.contains(item.mapFromItem(parent, at.x / at.w, at.y / at.w));
            return (inside && isSolid(item)) || ((inside || !item.clip) && Array.from(item.children).some(isAt));
        };
        return shown && at.w > 0 && isAt(parent);
    }

    // A root keeps a view's mapping of the last press, which reads freed memory once the node has left that view. QML
    // cannot remove the mapping, so the items move to a fresh root. Hiding the old one ends their hover and grabs.
    function leaveView(): void {
        const old = parent;
        old.transform = [];
        parent = null;
        if (metPointer) {
            const fresh = freshRoot.createObject(node).resources[0].parent;
            old.visible = false;
            Array.from(old.children).forEach(item => item.parent = fresh);
        }
        destroy();
    }

    objectName: S3dPreview.mark
    x: -width / 2
    y: -height / 2
    z: Number.MAX_VALUE
    width: 2e5
    height: 2e5
    Component.onCompleted: {
        if (shadowLayer?.hiddenView.picksInWindow)
            parent.transform = [correction];
        // Items take no clicks once their node has gone to another view, until one of them emits this signal.
        parent.children[0].enabledChanged();
    }

    // This area takes the hover from the items wherever they are hidden.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.NoButton
        hoverEnabled: true
        containmentMask: QtObject {
            function contains(point: point): bool {
                plane.metPointer = true;
                const texel = plane.toTexels.times(Qt.vector3d(plane.x + point.x, plane.y + point.y, 0));
                return plane.input.isHiddenAt(plane.shadowLayer, Qt.point(texel.x, texel.y));
            }
        }
    }
}
