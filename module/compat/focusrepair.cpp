#include "compat/focusrepair.h"

#include "compat/item2d.h"

#include <QQuickWindow>

#include <utility>

namespace Shadows3D {

void FocusRepair::serve(QQuickItem *view)
{
    const auto follow = [](QQuickWindow *window) {
        if (window && !window->findChild<FocusRepair *>(QString(), Qt::FindDirectChildrenOnly))
            new FocusRepair(window);
    };
    connect(view, &QQuickItem::windowChanged, view, follow);
    follow(view->window());
}

FocusRepair::FocusRepair(QQuickWindow *window) : QObject(window), m_window(window)
{
    connect(window, &QQuickWindow::activeFocusItemChanged, this, &FocusRepair::noteFocus);
}

void FocusRepair::noteFocus()
{
    QQuickItem *present = m_window->activeFocusItem();
    if (present == m_focused)
        return;
    if (present && m_focused && m_scopes.contains(present)) {
        handBackFrom(present);
        return;
    }
    endClaim();
    if (m_absent)
        std::exchange(m_absent, nullptr)->disconnect(this);
    if (m_focused)
        m_focused->disconnect(this);
    m_focused = itemRootAbove(present) ? present : nullptr;
    if (!m_focused)
        return;
    beginClaim();
    connect(m_focused, &QQuickItem::windowChanged, this, &FocusRepair::takeFocusAway);
    // An item that has the active focus may take it again.
    connect(m_focused, &QQuickItem::focusChanged, this, [this](bool hasFocus) {
        if (hasFocus && m_scopes.isEmpty())
            beginClaim();
    });
}

void FocusRepair::takeFocusAway()
{
    const QPointer<QQuickItem> item = m_focused;
    if (!m_window || !m_window->contentItem())
        return;
    QQuickItem(m_window->contentItem()).forceActiveFocus();
    m_absent = item;
    const auto giveBack = [this] {
        if (m_absent && m_absent->window() == m_window)
            m_absent->forceActiveFocus();
    };
    if (item)
        connect(item, &QQuickItem::windowChanged, this, giveBack, Qt::QueuedConnection);
}

// setFocus() does nothing for an item that still has `focus` in its own scope, so the scopes in between are tried too.
void FocusRepair::handBackFrom(QQuickItem *scope)
{
    for (const QPointer<QQuickItem> &item : QList{m_focused} + m_scopes.first(m_scopes.indexOf(scope))) {
        if (item && m_window && m_window->activeFocusItem() == scope)
            item->setFocus(true, Qt::OtherFocusReason);
    }
}

void FocusRepair::beginClaim()
{
    for (QQuickItem *item = m_focused->parentItem(); item; item = item->parentItem()) {
        if (item->isFocusScope()) {
            item->installEventFilter(this);
            m_scopes.append(item);
        }
    }
    QMetaObject::invokeMethod(this, &FocusRepair::endClaim, Qt::QueuedConnection);
}

void FocusRepair::endClaim()
{
    for (QQuickItem *scope : std::exchange(m_scopes, {})) {
        if (scope)
            scope->removeEventFilter(this);
    }
}

bool FocusRepair::eventFilter(QObject * /*watched*/, QEvent *event)
{
    return event->type() == QEvent::FocusIn;
}

} // namespace Shadows3D
