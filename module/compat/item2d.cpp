#include "compat/item2d.h"

#include "compat/qtversion.h"

#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

QQuickItem *itemRootOf(Object3D *node)
{
    for (QObject *resource : readList(node, "resources")) {
        const auto *item = qobject_cast<QQuickItem *>(resource);
        if (item && item->parentItem() && item->parentItem()->objectName().startsWith(u"parent of"))
            return item->parentItem();
    }
    return nullptr;
}

QObject *deliveryAgentOf(const QQuickItem *itemRoot)
{
    const QObjectList &children = itemRoot->children();
    const auto found = std::find_if(children.begin(), children.end(),
                                    [](const QObject *child) { return child->inherits("QQuickDeliveryAgent"); });
    return found == children.end() ? nullptr : *found;
}

QQuickItem *itemRootAbove(QQuickItem *item)
{
    while (item && item->parentItem())
        item = item->parentItem();
    return item && item->window() && item != item->window()->contentItem() ? item : nullptr;
}

QList<QQuickItem *> itemRootsGrabbing(const QPointerEvent *event, const QEventPoint &point)
{
    QList<QQuickItem *> roots;
    QList<QPointer<QObject>> grabbers = event->passiveGrabbers(point);
    grabbers.append(event->exclusiveGrabber(point));
    for (QObject *grabber : std::as_const(grabbers)) {
        auto *item = qobject_cast<QQuickItem *>(grabber);
        if (grabber && !item)
            item = readObject<QQuickItem>(grabber, "parent");
        if (QQuickItem *root = itemRootAbove(item))
            roots.append(root);
    }
    return roots;
}

void updateItem2DNodes(QList<Object3D *> roots)
{
    roots.removeAll(nullptr);
    while (!roots.isEmpty()) {
        Object3D *node = roots.takeLast();
        if (node->inherits("QQuick3DItem2D"))
            QMetaObject::invokeMethod(node, "updatePicking");
        roots += node->childItems();
    }
}

bool viewsMissItemChanges()
{
    return qtIsAtLeast(9) && !qtIsAtLeast(11);
}

std::unique_ptr<Object3D> forceInputHandling(QQuickItem *view)
{
    if (!qtIsAtLeast(5) || qtIsAtLeast(6))
        return nullptr;
    std::unique_ptr<Object3D> lure(qobject_cast<Object3D *>(instantiate(qmlEngine(view), "Node", "Item {}")));
    lure->setParentItem(readObject(view, "scene"));
    return lure;
}

} // namespace Shadows3D
