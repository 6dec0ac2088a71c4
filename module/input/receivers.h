#pragma once

#include "compat/itemhover.h"

namespace Shadows3D {

class InputForwarder;

// Takes one kind of event for a forwarder, and hands it to the delivery agents of the layer's items. An agent expects
// window coordinates, and an event's position cannot be changed, so a receiver uses the window's coordinates.
class Receiver : public QQuickItem
{
public:
    explicit Receiver(InputForwarder *forwarder);

protected:
    InputForwarder *m_forwarder; // the parent
};

// Takes presses, touches and wheel events. After a press, Qt sends the moves and the release straight to the grabber.
class PressReceiver : public Receiver
{
public:
    explicit PressReceiver(InputForwarder *forwarder);

    [[nodiscard]] bool contains(const QPointF &point) const override;

protected:
    bool event(QEvent *event) override;

private:
    PassiveGrabHover *m_passiveHover; // a child
};

// Takes drags that are over a layer's DropArea, since Qt looks for DropAreas only among the window's own items.
class DragReceiver : public Receiver
{
public:
    explicit DragReceiver(InputForwarder *forwarder);

    [[nodiscard]] bool contains(const QPointF &point) const override;

protected:
    bool event(QEvent *event) override;

private:
    QPointer<QObject> m_agent; // the delivery agent of the items under the drag
};

} // namespace Shadows3D
