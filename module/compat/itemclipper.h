#pragma once

#include "core/crop.h"

#include <QMatrix4x4>
#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Qt Quick 3D ignores an item's `clip`, and its manual says to use an item layer instead. This class switches the item
// layer on, at the item's resolution on screen, and restores the layer's settings afterwards.
class ItemClipper
{
public:
    struct Clip
    {
        QPointer<QQuickItem> item;
        QMatrix4x4 transform; // from the item to the scene
    };

    ItemClipper() = default;
    ~ItemClipper();
    Q_DISABLE_COPY_MOVE(ItemClipper)

    // `toTexels` maps the scene to the texels of `view`.
    void update(const QList<Clip> &clips, const QMatrix4x4 &toTexels, const Grid &view);
    void clear() { update({}, {}, {}); }

private:
    struct Switched
    {
        QPointer<QObject> layer;
        QVariant smooth;
        QVariant textureSize;
    };
    QList<Switched> m_switched;
};

} // namespace Shadows3D
