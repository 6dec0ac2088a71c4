#include "compat/pressmapping.h"

#include "compat/item2d.h"

#include <QCoreApplication>
#include <QQuickWindow>

#include <utility>

namespace Shadows3D {

PressMapping::PressMapping(QQuickItem *view, QObject *parent) : QObject(parent), m_view(view)
{
    view->installEventFilter(this);
}

bool PressMapping::eventFilter(QObject *watched, QEvent *event)
{
    const auto *pointerEvent = event->isPointerEvent() ? static_cast<QPointerEvent *>(event) : nullptr;
    if (!pointerEvent || !m_view || !m_view->window() || event->type() == QEvent::NonClientAreaMouseButtonPress)
        return false;
    if (watched == m_view && pointerEvent->isBeginEvent() && event->type() != QEvent::Wheel) {
        m_press.reset(pointerEvent->clone());
        m_stage = Pressed;
        // The moves and the release go from the window straight to the items, so the window is watched too.
        m_view->window()->installEventFilter(this);
    } else if (watched != m_view && pointerEvent->isEndEvent() && event->type() != QEvent::Wheel) {
        noteGrabbers(pointerEvent);
        const auto *mouse = dynamic_cast<const QSinglePointEvent *>(pointerEvent);
        const bool isOver = mouse ? mouse->buttons() == Qt::NoButton : event->type() == QEvent::TouchEnd;
        m_stage = isOver ? Over : PartlyReleased;
        // Removal is queued since the release itself needs the mapping. By then the next press may have begun.
        const auto removeIfOver = [this] {
            if (m_stage == Over)
                remove();
        };
        QMetaObject::invokeMethod(this, removeIfOver, Qt::QueuedConnection);
    }
    return false;
}

void PressMapping::noteGrabbers(const QPointerEvent *event)
{
    for (const QEventPoint &point : event->points()) {
        for (QQuickItem *itemRoot : itemRootsGrabbing(event, point)) {
            if (!m_itemRoots.contains(itemRoot))
                m_itemRoots.append(itemRoot);
        }
    }
}

// A view removes the mapping before it hands over any press, so this sends a non-client-area press, which items ignore.
void PressMapping::remove()
{
    const std::unique_ptr<QPointerEvent> press = std::move(m_press);
    if (!press || !m_view || !m_view->window())
        return;
    m_view->window()->removeEventFilter(this);
    // Qt forgets a point once it is released, and warns if asked for its grabbers.
    if (m_stage == Pressed)
        noteGrabbers(press.get());
    for (QQuickItem *itemRoot : std::exchange(m_itemRoots, {})) {
        if (!itemRoot)
            continue;
        // The view forwards a press only to a visible item, and the real press may have moved or hidden every item.
        QQuickItem everywhere(itemRoot);
        everywhere.setPosition({-1e6, -1e6});
        everywhere.setSize({2e6, 2e6});
        for (const QEventPoint &point : press->points()) {
            QMouseEvent inert(QEvent::NonClientAreaMouseButtonPress, point.position(), point.scenePosition(),
                              point.globalPosition(), Qt::LeftButton, Qt::LeftButton, Qt::NoModifier);
            QCoreApplication::sendEvent(m_view, &inert);
        }
    }
}

} // namespace Shadows3D
