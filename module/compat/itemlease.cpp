#include "compat/itemlease.h"

#include "core/objects.h"

#include <QQuickWindow>

namespace Shadows3D {

ItemLease::ItemLease(QObject *parent) : QObject(parent)
{
    connect(this, &ItemLease::setupChanged, this, &ItemLease::renew);
}

// The item itself hears nothing while it is held, so its parent is listened to.
void ItemLease::renew()
{
    if (QQuickItem *parent = m_item ? m_item->parentItem() : nullptr; parent != m_parent) {
        if (m_parent)
            m_parent->disconnect(this);
        m_parent = parent;
        const auto check = [this] {
            if (m_held && !mayHold()) {
                m_held = nullptr;
                emit heldChanged();
            }
        };
        if (parent) {
            connect(parent, &QQuickItem::childrenChanged, this, check);
            connect(parent, &QQuickItem::windowChanged, this, check);
        }
    }
    if (assign(m_held, mayHold() ? m_item : nullptr))
        emit heldChanged();
}

bool ItemLease::mayHold() const
{
    const QQuickWindow *window = m_host ? m_host->window() : nullptr;
    if (!window || !m_item || m_item->window() != window)
        return false;
    return m_parent ? m_parent->window() == window && m_parent->childItems().contains(m_item)
                    : m_item == window->contentItem();
}

} // namespace Shadows3D
