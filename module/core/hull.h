#pragma once

#include "core/box.h"

#include <vector>

namespace Shadows3D {

// A convex solid that planes can cut. It may be flat.
class Hull
{
public:
    // `transform` must be affine.
    Hull(const Box &box, const QMatrix4x4 &transform);

    // Keeps what is on the plane's positive side.
    void cut(const QVector4D &plane);
    // With repeats.
    [[nodiscard]] std::vector<QVector3D> corners() const;

private:
    using Face = std::vector<QVector3D>;
    std::vector<Face> m_faces;
};

// Whether the whole box is on the plane's negative side.
bool isOutside(const Box &box, const QVector4D &plane);

} // namespace Shadows3D
