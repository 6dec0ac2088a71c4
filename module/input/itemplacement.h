#pragma once

#include "compat/itemhover.h"

namespace Shadows3D {

// A transform on the root of a Node's 2D items, which maps them to where the camera shows them in the window. It moves
// nothing in the picture, since Qt Quick 3D draws what is inside the root.
//
// The root stays without a parent, as in a plain Node. Qt's keyboard focus in a 3D scene works only then.
class ItemPlacement : public RootTransform
{
public:
    // `frame` is the item whose coordinates are the view's texels. It owns the placement.
    ItemPlacement(QQuickItem *itemRoot, QQuickItem *frame);

    [[nodiscard]] QTransform toWindow() const override;
    [[nodiscard]] float depth() const { return m_depth; }

    // `toTexels` takes the item root's coordinates to the frame's. An empty `area` puts the items out of reach.
    void place(const QMatrix4x4 &toTexels, const QRectF &area, float depth);
    // Tells the items if the frame has moved in the window, since a long Text lays out only the lines that are in it.
    void followFrame();

    // Whether a point of the window is within the items' bounds.
    [[nodiscard]] bool reaches(QPointF windowPosition) const;
    // Whether one of the items draws there.
    [[nodiscard]] bool covers(QPointF windowPosition) const;
    // Whether one of them draws there, takes hover there, or sets the cursor there.
    [[nodiscard]] bool takesHover(QPointF windowPosition) const;
    // Whether one of them is a DropArea that lies there.
    [[nodiscard]] bool takesDrops(QPointF windowPosition) const;

private:
    QQuickItem *m_frame;
    QTransform m_toTexels;
    QTransform m_announced; // toWindow(), when the items last heard of a change
    QRectF m_area;
    float m_depth = 0;
};

} // namespace Shadows3D
