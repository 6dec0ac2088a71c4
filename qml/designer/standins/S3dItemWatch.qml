import QtQuick

// QML cannot listen to a tree of items, so the watch compares a summary of the tree before every frame. Nor can it
// leave a shadow out of a capture or stack it before a sibling, so the watch of a shadow moves to an S3dPerch.
Item {
    id: watch

    property Item owner
    property Item subject
    property bool around: false
    property int revision: 0
    property bool usable: false
    readonly property S3dTexelGrid grid: texels
    property Item space
    // The part of `space` that glass can see.
    property rect extent
    readonly property matrix4x4 toTexels: S3dPreview.scaleAndMove(grid.ratio, grid.ratio, 1, -extent.x * grid.ratio,
                                                                  -extent.y * grid.ratio, 0)
    // A ShaderEffect cannot erase.
    readonly property bool seeThrough: false
    // With this name, S3dItems and boundsOf() treat a watch that has left its owner as they treat the owner.
    readonly property Item s3dCaster: around ? null : subject
    readonly property S3dPerch perch: S3dTypes.narrowed(parent?.objectName === "s3dPerch" ? parent : null)
    property string summary

    function boundsOf(item: Item, withShadows: bool): rect {
        const isOwnShadow = each => !withShadows && each.s3dCaster === item;
        return item ? S3dRects.grown(S3dPreview.areaOf(item, isOwnShadow), 1) : Qt.rect(0, 0, 0, 0);
    }

    // QML cannot tell, and an empty capture does no harm. Without their children, only these types can be copied.
    function hasContents(item: Item, withChildren: bool): bool {
        return withChildren || item instanceof Rectangle || item instanceof Image || "renderMode" in item;
    }

    function transformFrom(item: Item, to: Item): matrix4x4 {
        if (!item)
            return Qt.matrix4x4();
        const [origin, x, y] = [[0, 0], [1, 0], [0, 1]].map(point => item.mapToItem(to, ...point));
        return Qt.matrix4x4(x.x - origin.x, y.x - origin.x, 0, origin.x,
                            x.y - origin.y, y.y - origin.y, 0, origin.y, 0, 0, 1, 0, 0, 0, 0, 1);
    }

    // A perch has the opacity of its subject.
    function opacityOf(item: Item): real {
        return !item || S3dItems.holds(item, perch ? subject : watch) ? 1 : item.opacity * opacityOf(item.parent);
    }

    function lineage(item: Item): var {
        return item ? [item, ...lineage(item.parent)] : [];
    }

    function summaryOf(item: Item): string {
        const inner = item !== watch && item.visible && item.opacity > 0 ? Array.from(item.children) : [];
        return [item, transformFrom(item, item.parent), item.width, item.height, item.z, item.visible, item.opacity,
                item.clip, item.gradient, ...inner.map(summaryOf)].join();
    }

    // The item in which a shadow is drawn under its subject and outside the subject's capture, or null.
    function placeForShadow(): Item {
        const siblings = Array.from(subject.parent?.children ?? []);
        const isLaterSibling = siblings.indexOf(owner) > siblings.indexOf(subject);
        if (!isLaterSibling && !S3dItems.holds(subject, owner))
            return owner;
        // An item with no size is captured child by child.
        if (!(subject.width > 0 && subject.height > 0))
            return subject;
        if (!subject.layer.enabled)
            Object.assign(subject.layer, { effect: S3dPreview.perchType(), enabled: true });
        const found = Array.from(subject.parent?.children ?? []).find(each => each.s3dSubject === subject);
        if (!found)
            S3dReport.warn(owner, "layer", qsTr("The preview cannot draw the shadow of an item whose layer is enabled."));
        return found ?? null;
    }

    // The last watch to leave a perch switches the subject's layer off again.
    function moveTo(place: Item): void {
        const left = perch;
        parent = place;
        if (left?.s3dSubject && !Array.from(left.children).some(each => each.s3dCaster))
            Object.assign(left.s3dSubject.layer, { enabled: false, effect: null });
    }

    function follow(): void {
        const holders = lineage(owner ?? watch);
        const top = holders.pop();
        let drawable = !!owner && S3dItems.holds(top, subject) && (around || owner !== subject) && !S3dPreview.editing;
        if (owner && !around) {
            const place = drawable && owner.visible ? placeForShadow() : null;
            drawable = place !== null;
            if (parent !== (place ?? owner)) {
                usable = false;
                moveTo(place ?? owner);
            }
            opacity = parent === owner ? 1 : owner.opacity;
            perch?.cover(subject.clip ? Qt.rect(0, 0, subject.width, subject.height) : boundsOf(subject, false));
        } else {
            const united = (area, item) => S3dRects.united(area, item.mapToItem(top, 0, 0, item.width, item.height));
            extent = top === Window.contentItem ? Qt.rect(0, 0, Window.width, Window.height)
                                                : holders.reduce(united, Qt.rect(0, 0, 0, 0));
        }
        space = around ? top : subject;
        const now = space ? [summaryOf(space), transformFrom(subject, watch), opacityOf(subject), boundsOf(subject, false)].join() : "";
        if (now !== summary)
            Object.assign(watch, { summary: now, revision: revision + 1 });
        usable = drawable;
    }

    Component.onDestruction: if (perch) moveTo(null)

    S3dTexelGrid {
        id: texels

        whole: watch.around ? Qt.rect(0, 0, Math.round(watch.extent.width * ratio), Math.round(watch.extent.height * ratio))
                            : Qt.rect(-1e6, -1e6, 2e6, 2e6)
    }

    // The owner's window is used, since the watch has none if its perch has been destroyed with the subject.
    Connections {
        function onAfterAnimating(): void {
            watch.follow();
        }

        target: (watch.owner ?? watch).Window.window
    }
}
