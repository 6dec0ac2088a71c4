import QtQuick

// QML cannot listen to a tree of items, so the watch compares a summary of the tree before every frame.
Item {
    id: watch

    property Item owner
    property Item subject
    property int revision: 0
    property bool usable: false
    readonly property S3dTexelGrid grid: texels
    property Item space
    property rect extent
    // The part of `space` that the grid covers, or an empty one if the grid has no edge.
    property rect limits
    readonly property matrix4x4 toTexels: S3dPreview.scaleAndMove(grid.ratio, grid.ratio, 1, -limits.x * grid.ratio,
                                                                  -limits.y * grid.ratio, 0)
    // The item whose opacity the watch inherits.
    property Item inheritsFrom: watch
    property string summary

    // This is emitted before every frame.
    signal looking

    function boundsOf(item: Item): rect {
        return item ? S3dRects.grown(S3dPreview.areaOf(item, () => false), 1) : Qt.rect(0, 0, 0, 0);
    }

    // QML cannot tell, and an empty capture does no harm. Without their children, only these types can be copied.
    function hasContents(item: Item, withChildren: bool): bool {
        return withChildren || item instanceof Rectangle || item instanceof Image || "renderMode" in item;
    }

    function transformFrom(item: Item, to: Item): matrix4x4 {
        return item ? S3dPreview.transformBetween(item, to) : Qt.matrix4x4();
    }

    function opacityOf(item: Item): real {
        return !item || S3dItems.holds(item, inheritsFrom) ? 1 : item.opacity * opacityOf(item.parent);
    }

    function summaryOf(item: Item): string {
        const inner = item !== watch && item.visible && item.opacity > 0 ? Array.from(item.children) : [];
        return [item, transformFrom(item, item.parent), item.width, item.height, item.z, item.visible, item.opacity,
                item.clip, item.gradient, ...inner.map(summaryOf)].join();
    }

    function canDraw(): bool {
        return !!owner && S3dItems.holds(S3dPreview.itemLineage(owner).pop(), subject) && !S3dPreview.editing;
    }

    function revise(): void {
        const now = space ? [summaryOf(space), transformFrom(subject, watch), opacityOf(subject), extent].join() : "";
        if (now !== summary)
            Object.assign(watch, { summary: now, revision: revision + 1 });
    }

    S3dTexelGrid {
        id: texels

        whole: watch.limits.width > 0 ? Qt.rect(0, 0, Math.round(watch.limits.width * ratio), Math.round(watch.limits.height * ratio))
                                      : Qt.rect(-1e6, -1e6, 2e6, 2e6)
    }

    // The owner's window is used, since the watch has none if its perch has been destroyed with the subject.
    Connections {
        function onAfterAnimating(): void {
            watch.looking();
        }

        target: (watch.owner ?? watch).Window.window
    }
}
