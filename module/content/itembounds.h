#pragma once

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// The bounding rectangle of one node's 2D items.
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
    // The items with `clip` whose content overflows. `area` assumes that ItemClipper clips them.
    QList<Clip> clips;

private:
    void add(QQuickItem *item, const QTransform &toRoot);
    void addClips(QQuickItem *item, const QTransform &toRoot);
};

} // namespace Shadows3D
