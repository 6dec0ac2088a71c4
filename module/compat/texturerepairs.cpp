#include "compat/texturerepairs.h"

#include "compat/qtversion.h"
#include "core/objects.h"

#include <QMetaMethod>
#include <QQmlEngine>

namespace Shadows3D {

QQuickItem *parentedItem(QQuickItem *item, QQuickItem *windowRoot)
{
    const QString name = QStringLiteral("Shadows3D texture item");
    if (!item)
        return nullptr;
    // Without explicit ownership, the engine would take over an item that is returned to a script.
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

void releaseInput(QObject *input, QObject *firstTexture)
{
    writeObject(input, "texture", nullptr);
    if (firstTexture && !qtIsAtLeast(6))
        input->setParent(firstTexture);
}

void dropSettingListeners(QObject *material)
{
    // A material that is deleting its children no longer inherits from CustomMaterial.
    if (!material->inherits("QQuick3DCustomMaterial"))
        return;
    for (QObject *input : material->children()) {
        const QObject *texture =
            input->inherits("QQuick3DShaderUtilsTextureInput") ? readObject(input, "texture") : nullptr;
        for (int i = 0; texture && i < texture->metaObject()->methodCount(); ++i) {
            const QMetaMethod signal = texture->metaObject()->method(i);
            if (signal.name().endsWith("FilterChanged") || signal.name().endsWith("TilingChanged"))
                QObject::disconnect(texture, signal, material, {});
        }
    }
}

} // namespace Shadows3D
