#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

class Layer;
class Item2DHost;

// Brings input to the 2D items of a layer.
//
// A View3D finds them with rays that are wrong for an off-axis camera, and loses a drag that leaves it; so a cropped
// view cannot take input. Instead the items' parent is hung, undrawn, under the forwarder, with the perspective
// transform that puts each item where it is seen. Qt Quick then maps positions, hover, cursors and popups by itself.
class InputForwarder : public QQuickItem
{
    Q_OBJECT

public:
    // Gives the layer one if it has none. It lasts for as long as the layer is attached.
    static void addTo(Layer *layer);
    static InputForwarder *of(const Layer *layer);

    ~InputForwarder() override;
    Q_DISABLE_COPY_MOVE(InputForwarder)

    // Whether the layer draws a 2D item or a pickable model at a texel of the view. It stops hover there.
    [[nodiscard]] bool contains(const QPointF &texel) const override;

private:
    class Receiver;
    explicit InputForwarder(Layer *layer);
    void placeItems();
    [[nodiscard]] QList<Item2DHost *> hostsAt(QPointF windowPosition) const;
    bool deliver(QPointerEvent *event);

    Layer *m_layer; // which outlives it
    QList<Item2DHost *> m_hosts; // children, nearest first
};

} // namespace Shadows3D
