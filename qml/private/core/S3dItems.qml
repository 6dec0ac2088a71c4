pragma Singleton
import QtQuick

// What the 2D effects read from the user's items.
QtObject {
    function holds(holder: Item, item: Item): bool {
        let inner = item;
        while (inner && inner !== holder)
            inner = inner.parent;
        return inner !== null;
    }

    function textColorOf(item: var): color {
        return (item?.font ? item.color : null) ?? "black";
    }

    // An item's children, bottom first. A child that is being destroyed reads as null.
    function stackOf(holder: Item): var {
        return Array.from(holder.children).filter(Boolean).map((item, index) => ({ item, index })).sort((a, b) => a.item.z - b.item.z || a.index - b.index).map(each => each.item);
    }

    // The items that must be captured to picture `items`. A ShaderEffectSource cannot capture an item with no size, so
    // its children replace it. An item with a layer is drawn by a sibling. The shadow of an item that holds `viewer`
    // is left out, since it is made from a picture of the viewer.
    function pictured(items: var, viewer: Item): var {
        const shown = items.filter(each => each.visible && each.opacity > 0 && !each.layer.enabled && !(each.s3dCaster && holds(each.s3dCaster, viewer)));
        return shown.reduce((all, each) => all.concat(each.width > 0 && each.height > 0 ? [each] : each.clip ? [] : pictured(stackOf(each), viewer)), []);
    }
}
