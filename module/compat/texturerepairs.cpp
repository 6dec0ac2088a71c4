#include "compat/texturerepairs.h"

#include <QQmlEngine>

namespace Shadows3D {

QQuickItem *parentedItem(QQuickItem *item, QQuickItem *windowRoot)
{
    const QString name = QStringLiteral("Shadows3D texture item");
    if (!item)
        return nullptr;
    // Else the engine would take an item that a script has been handed for its own.
    QQmlEngine::setObjectOwnership(item, QQmlEngine::objectOwnership(item));
    if (!item->parentItem()) {
        auto *holder = new QQuickItem;
        holder->setObjectName(name);
        holder->setParent(item);
        holder->setClip(true);
        holder->setOpacity(0);
        item->setParentItem(holder);
    }
    QQuickItem *parent = item->parentItem();
    if (parent->objectName() != name)
        return item;
    if (!parent->parentItem())
        parent->setParentItem(windowRoot);
    return item->window() ? item : nullptr;
}

void dropDeathListeners(QObject *texture)
{
    QObject::disconnect(texture, &QObject::destroyed, texture, nullptr);
}

} // namespace Shadows3D
