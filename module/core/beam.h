#pragma once

#include "core/box.h"

#include <array>

namespace Shadows3D {

// All that some casters can shade, in their light's space: a rectangle that widens along z, without end.
struct Beam
{
    float start = 0;
    QRectF section; // at `start`
    QRectF widening; // what each of its sides moves by, for a unit of z

    // Its sides, each with the inside on its positive side.
    using Planes = std::array<QVector4D, 5>;
    // In the space that the affine `toLight` starts from.
    [[nodiscard]] Planes planes(const QMatrix4x4 &toLight = {}) const;
    // The corners of the part of a box that is in the beam, with repeats. `toLight` must be affine.
    [[nodiscard]] QList<QVector3D> cut(const Box &box, const QMatrix4x4 &toLight) const;
};

// A quick test: a box that passes it may still miss the beam.
bool mayTouch(const Beam::Planes &planes, const Box &box);

// The bounds in x and y of a convex shape after a perspective transform: none if it is behind the eye, and vast if
// only part of it is.
QRectF seenArea(const QList<QVector3D> &corners, const QMatrix4x4 &transform);

} // namespace Shadows3D
