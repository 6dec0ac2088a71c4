#include "input/receivers.h"

#include "compat/item2d.h"
#include "input/inputforwarder.h"

#include <algorithm>

namespace Shadows3D {
namespace {

// Gives an item the window's coordinates, wherever its parent is.
class WindowCoordinates : public QQuickTransform
{
public:
    explicit WindowCoordinates(QQuickItem *item) : QQuickTransform(item), m_item(item) { appendToItem(item); }

    void applyTo(QMatrix4x4 *matrix) const override
    {
        if (const QQuickItem *parent = m_item->parentItem())
            *matrix *= parent->itemTransform(nullptr, nullptr).inverted();
    }

private:
    QQuickItem *m_item;
};

bool isTaken(const QPointerEvent *event)
{
    if (event->type() == QEvent::Wheel || event->type() == QEvent::NativeGesture)
        return event->isAccepted();
    return std::all_of(event->points().begin(), event->points().end(),
                       [&](const QEventPoint &point) { return event->exclusiveGrabber(point); });
}

const ItemPlacement *takerOfDrops(const InputForwarder *forwarder, QPointF windowPosition)
{
    for (const ItemPlacement *placement : forwarder->placementsAt(windowPosition)) {
        if (placement->takesDrops(windowPosition))
            return placement;
    }
    return nullptr;
}

} // namespace

Receiver::Receiver(InputForwarder *forwarder) : QQuickItem(forwarder), m_forwarder(forwarder)
{
    new WindowCoordinates(this);
    // From 6.11, Qt skips an item by its bounds before it calls contains(), so the bounds must cover any window.
    setSize({1e6, 1e6});
}

PressReceiver::PressReceiver(InputForwarder *forwarder)
    : Receiver(forwarder), m_passiveHover(new PassiveGrabHover(this))
{
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptTouchEvents(true);
    connect(m_passiveHover, &PassiveGrabHover::hovered, forwarder, &InputForwarder::deliverHover);
}

bool PressReceiver::contains(const QPointF &point) const
{
    return !m_forwarder->placementsAt(point).isEmpty();
}

bool PressReceiver::event(QEvent *event)
{
    if (!event->isPointerEvent())
        return QQuickItem::event(event);
    auto *pointerEvent = static_cast<QPointerEvent *>(event);
    QList<QPointer<QObject>> agents;
    for (const QEventPoint &point : pointerEvent->points()) {
        for (const ItemPlacement *placement : m_forwarder->placementsAt(point.scenePosition())) {
            if (QObject *agent = deliveryAgentOf(placement->itemRoot()); !agents.contains(agent))
                agents.append(agent);
        }
    }
    // An item's handler may destroy the layer, and this receiver with it.
    const QPointer<PressReceiver> alive(this);
    const bool taken = std::any_of(agents.begin(), agents.end(), [&](QObject *agent) {
        return agent && agent->event(event) && isTaken(pointerEvent);
    });
    if (alive && !taken)
        m_passiveHover->watch(pointerEvent);
    event->setAccepted(taken && alive);
    return true;
}

DragReceiver::DragReceiver(InputForwarder *forwarder) : Receiver(forwarder)
{
    setFlag(ItemAcceptsDrops);
}

bool DragReceiver::contains(const QPointF &point) const
{
    return takerOfDrops(m_forwarder, point);
}

bool DragReceiver::event(QEvent *event)
{
    if (event->type() < QEvent::DragEnter || event->type() > QEvent::Drop)
        return QQuickItem::event(event);
    const ItemPlacement *taker = event->type() == QEvent::DragLeave
        ? nullptr
        : takerOfDrops(m_forwarder, static_cast<QDropEvent *>(event)->position());
    const QPointer<QObject> agent = taker ? deliveryAgentOf(taker->itemRoot()) : nullptr;
    if (QObject *earlier = std::exchange(m_agent, event->type() == QEvent::Drop ? nullptr : agent.data());
        earlier && earlier != agent) {
        QDragLeaveEvent leave;
        earlier->event(&leave);
    }
    if (agent)
        agent->event(event);
    // Qt sends no more events after a refused DragEnter, yet a neighbouring DropArea may accept the drag.
    if (event->type() == QEvent::DragEnter)
        event->accept();
    return true;
}

} // namespace Shadows3D
