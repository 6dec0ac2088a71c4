#include "compat/itemhover.h"

#include "compat/item2d.h"
#include "compat/qtversion.h"

#include <QQuickWindow>

namespace Shadows3D {
namespace {

// A ToolTip that hover has opened was placed without the root's transform. A popup places itself again when polished.
void placePopupsAgain(const QQuickWindow *window)
{
    for (const QQuickItem *overlay : window->contentItem()->childItems()) {
        for (QQuickItem *popup : overlay->inherits("QQuickOverlay") ? overlay->childItems() : QList<QQuickItem *>())
            popup->polish();
    }
}

const QQuickItem *pressedMouseAreaIn(const QQuickItem *item)
{
    if (item->inherits("QQuickMouseArea") && read<bool>(item, "pressed"))
        return item;
    for (const QQuickItem *child : item->childItems()) {
        if (const QQuickItem *found = pressedMouseAreaIn(child))
            return found;
    }
    return nullptr;
}

bool ignoresRootTransform()
{
    return qtIsAtLeast(11);
}

} // namespace

RootTransform::RootTransform(QQuickItem *itemRoot, QObject *parent) : QQuickTransform(parent), m_itemRoot(itemRoot)
{
    appendToItem(itemRoot);
    m_afterRelease.setSingleShot(true);
    m_afterRelease.callOnTimeout(this, [this] {
        if (m_leaveIsDue)
            endHover();
    });
}

void RootTransform::applyTo(QMatrix4x4 *matrix) const
{
    if (!m_isOff)
        *matrix *= toWindow();
}

void RootTransform::sendHover(QHoverEvent *event)
{
    m_leaveIsDue = false;
    if (!m_itemRoot || pressedMouseAreaIn(m_itemRoot))
        return;
    QObject *agent = deliveryAgentOf(m_itemRoot);
    if (!ignoresRootTransform()) {
        agent->event(event);
        return;
    }
    const QPointF last = m_itemRoot->mapFromScene(event->points().first().sceneLastPosition());
    QHoverEvent inRoot(QEvent::HoverMove, m_itemRoot->mapFromScene(event->scenePosition()), event->globalPosition(),
                       last, event->modifiers(), event->pointingDevice());
    inRoot.setTimestamp(event->timestamp());
    // An item's handler may destroy the layer, and this transform with it.
    const QPointer<RootTransform> alive(this);
    m_isOff = true;
    agent->event(&inRoot);
    if (!alive)
        return;
    m_isOff = false;
    if (m_itemRoot && m_itemRoot->window())
        placePopupsAgain(m_itemRoot->window());
}

void RootTransform::endHover()
{
    if (!m_itemRoot)
        return;
    const QQuickItem *held = pressedMouseAreaIn(m_itemRoot);
    m_leaveIsDue = held != nullptr;
    if (held) {
        connect(held, SIGNAL(pressedChanged()), &m_afterRelease, SLOT(start()), Qt::UniqueConnection);
        return;
    }
    QEvent leave(QEvent::Leave);
    deliveryAgentOf(m_itemRoot)->event(&leave);
}

void PassiveGrabHover::watch(const QPointerEvent *press)
{
    if (ignoresRootTransform() && press->type() == QEvent::MouseButtonPress && window()
        && !itemRootsGrabbing(press, press->points().first()).isEmpty())
        window()->installEventFilter(this);
}

bool PassiveGrabHover::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    auto *mouse = static_cast<QMouseEvent *>(event);
    const QEventPoint &point = mouse->points().first();
    const QObject *grabber = mouse->exclusiveGrabber(point);
    if (mouse->buttons() == Qt::NoButton) {
        watched->removeEventFilter(this);
        if (grabber == this)
            mouse->setExclusiveGrabber(point, nullptr);
    } else if (!grabber || grabber == this) {
        mouse->setExclusiveGrabber(point, this);
        QHoverEvent hover(QEvent::HoverMove, point.scenePosition(), point.globalPosition(), point.sceneLastPosition(),
                          mouse->modifiers(), mouse->pointingDevice());
        hover.setTimestamp(mouse->timestamp());
        emit hovered(&hover);
    }
    return false;
}

} // namespace Shadows3D
