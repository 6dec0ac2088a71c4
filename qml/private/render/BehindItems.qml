import QtQuick
import Shadows3D

// Draws the items that are drawn before the subject of a watch.
ItemCopies {
    // Whether the subject is drawn too.
    property bool including: false
    readonly property int revision: watch.revision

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
        // Glass in a Popup shows the window, and not the Popup's background, which has a negative z.
        return [...earlierThan(holder), ...(isPopup(holder) && !including ? [] : pictured(true)), ...(item.z >= 0 ? [holder] : []), ...pictured(false)];
    }

    // An item's layer is drawn over the items outside it. So glass in that layer must not repeat the translucent
    // Rectangles at the bottom of its panel, or they would show twice.
    function withoutOuterTints(items: var): var {
        let layered = watch.parent;
        while (layered && !layered.layer.enabled)
            layered = layered.parent;
        if (!layered || !(watch as S3dBackdropWatch).seeThrough)
            return items;
        const isOuterTint = each => !S3dItems.holds(layered, each) && (each instanceof Rectangle ? each.color.a < 1 : S3dItems.holds(each, watch));
        const first = items.findIndex(each => !isOuterTint(each));
        return first < 0 ? [] : items.slice(first);
    }

    // A binding would run whenever a child is added or removed, and some of those children are the copies' own.
    function look(): void {
        candidates = watch.subject ? withoutOuterTints([...earlierThan(watch.subject), ...(including ? [watch.subject] : [])]) : [];
    }

    onRevisionChanged: look()
    Component.onCompleted: look()
}
