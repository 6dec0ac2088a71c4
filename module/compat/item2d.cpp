#include "compat/item2d.h"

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

void updateItem2DNodes(QList<Object3D *> roots)
{
    roots.removeAll(nullptr);
    while (!roots.isEmpty()) {
        Object3D *node = roots.takeLast();
        if (node->inherits("QQuick3DItem2D"))
            node->update();
        roots += node->childItems();
    }
}

} // namespace Shadows3D
