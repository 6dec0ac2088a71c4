#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

class ItemPlacement;
class Layer;

// Brings pointer input to the 2D items of a layer.
//
// A View3D finds them with rays that are wrong for an off-axis camera, and loses a drag that leaves it; so a cropped
// view cannot take input. The forwarder takes it instead, and hands it to the items' own delivery agent, as a View3D
// does. An ItemPlacement tells Qt Quick where the items are, so positions, grabs and popups need no mapping here. Keys
// and focus are left wholly to Qt.
class InputForwarder : public QQuickItem
{
    Q_OBJECT

public:
    // Gives the layer one if it has none. It lasts for as long as the layer is attached.
    static void addTo(Layer *layer);
    static InputForwarder *of(const Layer *layer);

    ~InputForwarder() override;
    Q_DISABLE_COPY_MOVE(InputForwarder)

    // Whether the layer draws a 2D item or a pickable model at a texel of the view.
    [[nodiscard]] bool covers(QPointF texel) const;
    // Where it takes hover, and keeps that from the layers below.
    [[nodiscard]] bool contains(const QPointF &texel) const override;

protected:
    bool event(QEvent *event) override;

private:
    class Receiver;
    using Agents = QList<QPointer<QObject>>;

    explicit InputForwarder(Layer *layer);
    void placeItems();
    void followView();
    // The delivery agents of the items at a point of the window, nearest first.
    [[nodiscard]] Agents agentsAt(QPointF windowPosition) const;
    bool deliver(QPointerEvent *event);
    void deliverHover(QHoverEvent *event);

    Layer *m_layer; // which outlives it
    QList<ItemPlacement *> m_placements; // children, nearest first
    Agents m_hovered;
};

} // namespace Shadows3D
