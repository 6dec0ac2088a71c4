#pragma once

#include "proxies/surfacematerials.h"

namespace Shadows3D {

// The materials of the proxies in which an outline finds its edges. What is translucent has edges too, so `cutOut` also
// serves all that has an alpha to follow.
class OutlineMaterials : public Shadows3D::SurfaceMaterials
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dOutlineMaterials)

public:
    using SurfaceMaterials::SurfaceMaterials;

protected:
    [[nodiscard]] Key keyFor(const Surface &surface) const override;
};

} // namespace Shadows3D
