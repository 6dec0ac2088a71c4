#pragma once

#include "compat/itemhover.h"

namespace Shadows3D {

// A transform on the root of a Node's 2D items, which maps the items to where the camera shows them in the window. The
// transform moves nothing in the picture, since Qt Quick 3D draws only the root's contents.
//
// The root has no parent, as in a plain Node, since Qt's keyboard focus in a 3D scene works only for such a root.
class ItemPlacement : public RootTransform
{
public:
    // `frame` is the item whose coordinates are the view's texels, and owns the placement.
    ItemPlacement(QQuickItem *itemRoot, QQuickItem *frame);

    [[nodiscard]] QTransform toWindow() const override;
    [[nodiscard]] float depth() const { return m_depth; }

    // `toTexels` takes the item root's coordinates to the frame's. An empty `area` puts the items out of reach.
    void place(const QMatrix4x4 &toTexels, const QRectF &area, float depth);
    // Tells the items if `frame` has moved in the window, since a long Text lays out only the lines inside the window.
    void followFrame();

    // Whether a point of the window is within the items' bounds.
    [[nodiscard]] bool reaches(QPointF windowPosition) const;
    [[nodiscard]] bool covers(QPointF windowPosition) const;
    // Whether an item draws, accepts hover or sets the cursor at a point of the window.
    [[nodiscard]] bool takesHover(QPointF windowPosition) const;
    [[nodiscard]] bool takesDrops(QPointF windowPosition) const;

private:
    QQuickItem *m_frame;
    QTransform m_toTexels;
    QTransform m_announced; // toWindow() when the items were last told of a change
    QRectF m_area;
    float m_depth = 0;
};

} // namespace Shadows3D
