#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// What the 2D items of one node cover.
struct ItemBounds
{
    struct Clip
    {
        QPointer<QQuickItem> item;
        QTransform toRoot;
    };

    explicit ItemBounds(QQuickItem *itemRoot);

    // In the item root's coordinates.
    QRectF area;
    // An item that may draw outside `area`.
    QQuickItem *unbounded = nullptr;
    // The items with `clip` that have something to cut off. `area` counts on their being cut: see ItemClipper.
    QList<Clip> clips;

private:
    void add(QQuickItem *item, const QTransform &toRoot);
    void addClips(QQuickItem *item, const QTransform &toRoot);
};

} // namespace Shadows3D
