#include "compat/focusrepair.h"

#include "compat/item2d.h"
#include "compat/qtversion.h"

#include <QQuickWindow>

namespace Shadows3D {

FocusRepair::FocusRepair(QQuickItem *view) : QObject(view)
{
    connect(view, &QQuickItem::windowChanged, this, &FocusRepair::follow);
    follow(view->window());
}

void FocusRepair::follow(QQuickWindow *window)
{
    if (m_window)
        m_window->disconnect(this);
    m_window = window;
    if (window && qtIsAtLeast(7))
        connect(window, &QQuickWindow::activeFocusItemChanged, this, &FocusRepair::check);
}

// The fault takes the focus from an item to one of its ancestors, right after the item has taken it.
void FocusRepair::check()
{
    QQuickItem *present = m_window->activeFocusItem();
    if (m_isClaiming && m_focused && present && present->isAncestorOf(m_focused)) {
        m_isClaiming = false;
        m_focused->setFocus(true, Qt::OtherFocusReason);
        return;
    }
    if (m_focused)
        m_focused->disconnect(this);
    m_focused = itemRootAbove(present) ? present : nullptr;
    if (!m_focused)
        return;
    noteClaim();
    // An item that has the active focus may take it again.
    connect(m_focused, &QQuickItem::focusChanged, this, [this](bool hasFocus) {
        if (hasFocus)
            noteClaim();
    });
}

void FocusRepair::noteClaim()
{
    m_isClaiming = true;
    QMetaObject::invokeMethod(
        this, [this] { m_isClaiming = false; }, Qt::QueuedConnection);
}

} // namespace Shadows3D
