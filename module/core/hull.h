#pragma once

#include "core/box.h"

#include <QVarLengthArray>

#include <vector>

namespace Shadows3D {

// A convex polyhedron, possibly flat, that planes can clip.
class Hull
{
public:
    // `transform` must be affine.
    Hull(const Box &box, const QMatrix4x4 &transform);

    // Keeps the part of the hull on the plane's positive side. A hull can be cut 58 times.
    void cut(const QVector4D &plane);
    [[nodiscard]] std::vector<QVector3D> corners() const;

private:
    // Two corners that have two faces in common are the ends of an edge.
    struct Corner
    {
        QVector3D position;
        quint64 faces; // a bit for each face that meets here; the first six are the box's
    };
    using Corners = QVarLengthArray<Corner, 24>;

    Corners m_corners;
    quint64 m_nextFace = 1U << 6U;
};

// Whether the whole box is on the plane's negative side.
bool isOutside(const Box &box, const QVector4D &plane);

} // namespace Shadows3D
