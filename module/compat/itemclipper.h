#pragma once

#include "scene/camerastate.h"
#include "scene/extent.h"

namespace Shadows3D {

// Qt Quick 3D ignores an item's `clip`, and its manual says to use an item layer instead. This switches that layer on,
// at the resolution at which the item is seen, and leaves the item as it found it.
class ItemClipper
{
public:
    ItemClipper() = default;
    ~ItemClipper();
    Q_DISABLE_COPY_MOVE(ItemClipper)

    void update(const QList<Extent::Clip> &clips, const CameraState &lens);
    void clear() { update({}, {}); }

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
