#pragma once

#include "input/itemplacement.h"

namespace Shadows3D {

class Layer;

// Brings pointer input to the 2D items of a layer.
//
// A View3D finds 2D items with rays that are wrong for an off-axis camera, and loses a drag that leaves the view, so a
// cropped view cannot take input. The forwarder takes the events instead, and hands them to the items' delivery agent,
// as a View3D does. An ItemPlacement tells Qt Quick where the items are, so positions, grabs and popups need no mapping
// here. Keys and focus are left wholly to Qt.
class InputForwarder : public QQuickItem
{
    Q_OBJECT

public:
    using Placements = QList<QPointer<ItemPlacement>>;

    // Gives the layer a forwarder if it has none. The forwarder lives until the layer is detached.
    static void addTo(Layer *layer);
    static InputForwarder *of(const Layer *layer);

    ~InputForwarder() override;
    Q_DISABLE_COPY_MOVE(InputForwarder)

    // Whether the layer draws a 2D item or a pickable model at a texel of the view.
    [[nodiscard]] bool covers(QPointF texel) const;
    // Whether the layer takes hover at `texel`, and so keeps hover from the layers below.
    [[nodiscard]] bool contains(const QPointF &texel) const override;
    // The placements whose items get an event at a point of the window, nearest first.
    [[nodiscard]] Placements placementsAt(QPointF windowPosition) const;
    void deliverHover(QHoverEvent *event);

protected:
    bool event(QEvent *event) override;

private:
    explicit InputForwarder(Layer *layer);
    void placeItems();
    void followView();
    [[nodiscard]] bool mayCover(QPointF texel) const;

    Layer *m_layer; // outlives the forwarder
    QList<ItemPlacement *> m_placements; // children, nearest first
    Placements m_hovered;
};

} // namespace Shadows3D
