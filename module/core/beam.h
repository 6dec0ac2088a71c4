#pragma once

#include "core/box.h"

#include <array>

namespace Shadows3D {

// The volume that some casters can shade, in their light's space: a frustum along z with no far plane.
struct Beam
{
    float start = 0;
    QRectF section; // the cross-section at z = `start`
    QRectF widening; // how far each side of the cross-section moves per unit of z

    // The four side planes and the near plane. The inside of the beam is on the positive side of each.
    using Planes = std::array<QVector4D, 5>;
    // Returns the planes in the source space of `toLight`, which must be affine.
    [[nodiscard]] Planes planes(const QMatrix4x4 &toLight = {}) const;
    // The corners of the part of a box that is in the beam, with repeats. `toLight` must be affine.
    [[nodiscard]] QList<QVector3D> cut(const Box &box, const QMatrix4x4 &toLight) const;
};

// A conservative frustum test: a box that passes may still miss the beam.
bool mayTouch(const Beam::Planes &planes, const Box &box);

// The bounds in x and y of a convex shape after a perspective transform. They are empty if the shape is behind the eye,
// and huge if only a part of the shape is.
QRectF seenArea(const QList<QVector3D> &corners, const QMatrix4x4 &transform);

} // namespace Shadows3D
