// qmllint disable unqualified
import QtQuick

// The window's colour and the items drawn before a view, stretched over this item. A ShaderEffectSource cannot capture
// an item without its children, so the view's ancestors are copied if they are Rectangles or Images.
Rectangle {
    id: root

    property Item view
    // The items behind the view, bottom first.
    property list<Item> behind
    // Counts frames, to refresh bindings: no signal tells when the items behind the view move or are restacked.
    property int frame: 0

    function isAncestor(item: Item): bool {
        let inner = view;
        while (inner && inner !== item)
            inner = inner.parent;
        return inner !== null;
    }

    function stackOf(holder: Item): var {
        const children = Array.from(holder.children);
        return children.slice().sort((a, b) => a.z - b.z || children.indexOf(a) - children.indexOf(b));
    }

    // Returns the visible items. A ShaderEffectSource cannot capture an item with no size, so its children replace it.
    function pictured(items: var): var {
        const shown = items.filter(each => each.visible && each.opacity > 0);
        return shown.reduce((all, each) => all.concat(each.width > 0 && each.height > 0 ? [each] : pictured(stackOf(each))), []);
    }

    function earlierThan(item: Item): var {
        const holder = item.parent;
        if (!holder)
            return [];
        const stack = stackOf(holder);
        const earlier = stack.slice(0, stack.indexOf(item));
        const own = item.z >= 0 && (holder instanceof Rectangle || holder instanceof Image) ? [holder] : [];
        return [...earlierThan(holder), ...pictured(earlier.filter(each => each.z < 0)), ...own, ...pictured(earlier.filter(each => each.z >= 0))];
    }

    function whole(area: rect): rect {
        return Qt.rect(Math.floor(area.x), Math.floor(area.y), Math.ceil(area.width) + 1, Math.ceil(area.height) + 1);
    }

    function opacityOf(item: Item): real {
        return item && !isAncestor(item) ? item.opacity * opacityOf(item.parent) : 1;
    }

    function matrixFrom(item: Item): matrix4x4 {
        const origin = view.mapFromItem(item, 0, 0);
        const across = view.mapFromItem(item, 1, 0);
        const down = view.mapFromItem(item, 0, 1);
        const x = width / Math.max(view.width, 1);
        const y = height / Math.max(view.height, 1);
        return Qt.matrix4x4(x * (across.x - origin.x), x * (down.x - origin.x), 0, x * origin.x,
                            y * (across.y - origin.y), y * (down.y - origin.y), 0, y * origin.y,
                            0, 0, 1, 0, 0, 0, 0, 1);
    }

    function look(): void {
        const found = view ? earlierThan(view) : [];
        if (found.length !== behind.length || found.some((each, index) => each !== behind[index]))
            behind = found;
        ++frame;
    }

    color: Window.window?.color ?? "transparent"
    Component.onCompleted: look()

    Connections {
        function onAfterAnimating(): void {
            root.look();
        }

        target: root.Window.window
    }

    Repeater {
        model: root.behind.length

        Item {
            id: copy

            required property int index
            readonly property Item original: root.behind[index] ?? null
            readonly property bool isAncestor: root.isAncestor(original)
            readonly property Rectangle rectangle: isAncestor ? original as Rectangle : null
            readonly property Image image: isAncestor ? original as Image : null
            // The view's rectangle in the original's coordinates, rounded to whole px.
            readonly property rect seen: root.frame >= 0 && original && root.view ? root.whole(original.mapFromItem(root.view, 0, 0, root.view.width, root.view.height)) : Qt.rect(0, 0, 1, 1)

            width: original?.width ?? 0
            height: original?.height ?? 0
            transform: Matrix4x4 {
                matrix: root.frame >= 0 && copy.original && root.view ? root.matrixFrom(copy.original) : Qt.matrix4x4()
            }

            Rectangle {
                // Rectangle.gradient has no change signal, so it is copied in every frame.
                readonly property int frame: root.frame

                anchors.fill: parent
                visible: copy.rectangle !== null
                color: copy.rectangle?.color ?? "transparent"
                onFrameChanged: gradient = copy.rectangle?.gradient
                Component.onCompleted: gradient = copy.rectangle?.gradient
            }

            Image {
                anchors.fill: parent
                source: copy.image ? Qt.resolvedUrl(copy.image.source, copy.image) : ""
                fillMode: copy.image?.fillMode ?? Image.Stretch
                horizontalAlignment: copy.image?.horizontalAlignment ?? Image.AlignHCenter
                verticalAlignment: copy.image?.verticalAlignment ?? Image.AlignVCenter
            }

            ShaderEffectSource {
                readonly property real longest: root.view ? root.view.width + root.view.height + 2 : 1

                x: copy.seen.x
                y: copy.seen.y
                width: copy.seen.width
                height: copy.seen.height
                opacity: root.opacityOf(sourceItem)
                sourceItem: copy.isAncestor ? null : copy.original
                sourceRect: copy.seen
                textureSize.width: Math.min(width, longest)
                textureSize.height: Math.min(height, longest)
            }
        }
    }
}
