#pragma once

#include "core/box.h"

namespace Shadows3D {

// All that some casters can shade, in their light's space: a rectangle that widens along z, without end.
struct Beam
{
    float start = 0;
    QRectF section; // at `start`
    QRectF widening; // what each of its sides moves by, for a unit of z

    // The corners of the part of a box that is in the beam, with repeats. `toLight` must be affine.
    [[nodiscard]] QList<QVector3D> cut(const Box &box, const QMatrix4x4 &toLight) const;
};

// The bounds in x and y of a convex shape after a perspective transform: none if it is behind the eye, and vast if
// only part of it is.
QRectF seenArea(const QList<QVector3D> &corners, const QMatrix4x4 &transform);

} // namespace Shadows3D
