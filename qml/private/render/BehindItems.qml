import QtQuick
import Shadows3D

// Draws the items that are drawn before the subject of a watch.
ItemCopies {
    // Whether the subject is drawn too.
    property bool including: false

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

    candidates: watch.revision >= 0 && watch.subject ? [...earlierThan(watch.subject), ...(including ? [watch.subject] : [])] : []
}
