import QtQuick
import Shadows3D

// Draws the items that are drawn before the subject of a watch, over the window's colour.
Item {
    id: root

    property S3dItemWatch watch
    // Whether the subject is drawn too.
    property bool including: false
    property bool inWindow: true
    property alias space: copies.space
    property alias toTexels: copies.toTexels
    property alias area: copies.area
    property alias grid: copies.grid

    function isPopup(item: Item): bool {
        return String(item).startsWith("QQuickPopupItem");
    }

    function earlierThan(item: Item): var {
        const holder = item.parent;
        if (!holder)
            return [];
        const stack = S3dItems.stackOf(holder);
        const earlier = stack.slice(0, stack.indexOf(item));
        // A modal Popup dims the window around itself, with the item just below it.
        if (isPopup(item) && earlier.length > 0 && !isPopup(earlier[earlier.length - 1]))
            earlier.pop();
        const pictured = under => S3dItems.pictured(earlier.filter(each => each.z < 0 === under), watch);
        return [...earlierThan(holder), ...pictured(true), ...(item.z >= 0 ? [holder] : []), ...pictured(false)];
    }

    Rectangle {
        x: root.area.x
        y: root.area.y
        width: root.area.width
        height: root.area.height
        color: root.inWindow ? root.watch.Window.window?.color ?? "transparent" : "transparent"
    }

    ItemCopies {
        id: copies

        watch: root.watch
        candidates: root.watch.revision >= 0 && root.watch.subject ? [...root.earlierThan(root.watch.subject), ...(root.including ? [root.watch.subject] : [])] : []
    }
}
