import QtQuick
import Shadows3D

// Gathers the Claims on a view that is drawn only when, and only where, something needs it.
Item {
    id: demand

    property S3dCompositor compositor
    readonly property bool claimed: children.length > 0
    // Covers every claim, and stays put while it does.
    property rect area

    function fit(resized: bool): void {
        const whole = Qt.rect(0, 0, compositor.width, compositor.height);
        const needed = claimed ? compositor.intersected(childrenRect, whole) : Qt.rect(0, 0, 0, 0);
        const roomy = compositor.intersected(compositor.grown(needed, 24), whole);
        const serves = needed.width > 0 && needed.left >= area.left && needed.top >= area.top && needed.right <= area.right && needed.bottom <= area.bottom;
        if (resized || !serves || area.width * area.height > 1.5 * roomy.width * roomy.height)
            area = compositor.fitted(area, roomy);
    }

    visible: false
    onChildrenRectChanged: fit(false)
    onClaimedChanged: fit(false)
    Component.onCompleted: fit(false)

    Connections {
        function onSizeChanged(): void {
            demand.fit(true);
        }

        target: demand.compositor
    }
}
