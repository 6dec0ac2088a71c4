#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

class Layer;
class SheetHost;

// Brings input to the 2D items of a layer.
//
// A View3D finds them with rays that are wrong for an off-axis camera, and loses a drag that leaves it; so a cropped
// view cannot take input. Instead the items' parent is hung, undrawn, under the gate, with the perspective transform
// that puts each item where it is seen. Qt Quick then maps positions, hover, cursors and popups by itself.
class Gate : public QQuickItem
{
    Q_OBJECT

public:
    Gate(Layer *layer, QQuickItem *picture);
    ~Gate() override;
    Q_DISABLE_COPY_MOVE(Gate)

    // Follows the layer's content, as it was last measured.
    void follow();

    // Whether the layer draws a 2D item or a pickable model at a texel of the stage. It stops hover there.
    [[nodiscard]] bool contains(const QPointF &texel) const override;

private:
    class Receiver;
    [[nodiscard]] QList<SheetHost *> hostsAt(QPointF windowPosition) const;
    bool deliver(QPointerEvent *event);

    Layer *m_layer; // the owner
    QList<SheetHost *> m_hosts; // children, nearest first
};

} // namespace Shadows3D
