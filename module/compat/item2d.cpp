#include "compat/item2d.h"

#include <algorithm>

namespace Shadows3D {
namespace {

// A ShaderEffectSource keeps its source in its own window or, if it has none, in the source's for good.
QQuickItem *makeHolder(QQuickItem *source, QQmlEngine *engine)
{
    auto *holder = qobject_cast<QQuickItem *>(instantiate(engine, "ShaderEffectSource"));
    holder->setVisible(false);
    writeObject(holder, "sourceItem", source);
    return holder;
}

struct RestingPlace : QQuickItem
{
    std::unique_ptr<QQuickItem> holder;
};

} // namespace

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

// An item counts the reasons it has to be in its window, and one is Qt Quick 3D's. A change of parent miscounts them
// unless the old parent was one too.
void moveItemRoot(QQuickItem *itemRoot, QQuickItem *parent, QQmlEngine *engine)
{
    if (itemRoot->window() && !(itemRoot->parentItem() && itemRoot->parentItem()->window()))
        delete makeHolder(itemRoot, engine);
    itemRoot->setParentItem(parent);
}

QQuickItem *restingPlaceOf(QQuickItem *itemRoot, QQuickItem *view)
{
    const QString name = QStringLiteral("Shadows3D rest");
    auto *place = dynamic_cast<RestingPlace *>(itemRoot->findChild<QQuickItem *>(name, Qt::FindDirectChildrenOnly));
    if (!place) {
        place = new RestingPlace;
        place->setObjectName(name);
        place->setParent(itemRoot);
        place->holder.reset(makeHolder(place, qmlEngine(view)));
    }
    place->holder->setParentItem(view);
    return place;
}

} // namespace Shadows3D
