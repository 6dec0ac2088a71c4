#pragma once

#include "core/box.h"

#include <vector>

namespace Shadows3D {

// A convex polyhedron, possibly flat, that planes can clip.
class Hull
{
public:
    // `transform` must be affine.
    Hull(const Box &box, const QMatrix4x4 &transform);

    // Keeps the part of the hull on the plane's positive side.
    void cut(const QVector4D &plane);
    // Lists each corner once for every face that shares it.
    [[nodiscard]] std::vector<QVector3D> corners() const;

private:
    using Face = std::vector<QVector3D>;
    std::vector<Face> m_faces;
};

// Whether the whole box is on the plane's negative side.
bool isOutside(const Box &box, const QVector4D &plane);

} // namespace Shadows3D
