#pragma once

#include "compat/itemhover.h"

namespace Shadows3D {

class InputForwarder;

// Takes one kind of event for a forwarder, and hands it to the delivery agents of the layer's items. An agent expects
// positions in the window, and an event cannot be changed: so those are this item's own coordinates.
class Receiver : public QQuickItem
{
public:
    explicit Receiver(InputForwarder *forwarder);

protected:
    InputForwarder *m_forwarder; // its parent
};

// Takes presses, touches and turns of the wheel. After a press, Qt sends the rest to whichever item grabbed it.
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

// Takes drags that are over a DropArea, since Qt looks for those among the window's own items only.
class DragReceiver : public Receiver
{
public:
    explicit DragReceiver(InputForwarder *forwarder);

    [[nodiscard]] bool contains(const QPointF &point) const override;

protected:
    bool event(QEvent *event) override;

private:
    QPointer<QObject> m_agent; // the one that the drag is over
};

} // namespace Shadows3D
