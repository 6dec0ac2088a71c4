#include "core/beam.h"

#include <QVarLengthArray>

#include <algorithm>

namespace Shadows3D {
namespace {

using Polygon = QVarLengthArray<QVector3D, 10>;

// Returns the part of a convex polygon on the positive side of a plane (Sutherland-Hodgman clipping).
Polygon clipped(const Polygon &polygon, const QVector4D &plane)
{
    Polygon kept;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QVector3D &from = polygon[i];
        const QVector3D &to = polygon[(i + 1) % polygon.size()];
        const float here = QVector4D::dotProduct({from, 1}, plane);
        const float there = QVector4D::dotProduct({to, 1}, plane);
        if (here >= 0)
            kept.append(from);
        if ((here >= 0) != (there >= 0))
            kept.append(from + (to - from) * (here / (here - there)));
    }
    return kept;
}

} // namespace

Beam::Planes Beam::planes(const QMatrix4x4 &toLight) const
{
    const auto side = [&](float x, float y, double place, double slope) {
        const float sign = x + y;
        return QVector4D(x, y, -sign * float(slope), sign * float(slope * start - place)) * toLight;
    };
    return {side(1, 0, section.left(), widening.left()), side(-1, 0, section.right(), widening.right()),
            side(0, 1, section.top(), widening.top()), side(0, -1, section.bottom(), widening.bottom()),
            QVector4D(0, 0, 1, -start) * toLight};
}

QList<QVector3D> Beam::cut(const Box &box, const QMatrix4x4 &toLight) const
{
    const Planes sides = planes();
    std::array<QVector3D, 8> corners;
    for (unsigned i = 0; i < corners.size(); ++i)
        corners[i] = toLight.map(box.corner(i));
    for (const QVector4D &plane : sides) {
        const auto isOutside = [&](const QVector3D &corner) { return QVector4D::dotProduct({corner, 1}, plane) < 0; };
        if (std::all_of(corners.begin(), corners.end(), isOutside))
            return {};
    }

    QList<QVector3D> found;
    for (const auto &[across, u, v] : {std::array{1U, 2U, 4U}, {2U, 4U, 1U}, {4U, 1U, 2U}}) {
        for (const unsigned first : {0U, across}) {
            Polygon face{corners[first], corners[first + u], corners[first + u + v], corners[first + v]};
            for (const QVector4D &plane : sides)
                face = clipped(face, plane);
            std::copy(face.begin(), face.end(), std::back_inserter(found));
        }
    }
    const QMatrix4x4 toBox = toLight.inverted();
    for (const QPointF &point : {section.topLeft(), section.topRight(), section.bottomLeft(), section.bottomRight()}) {
        if (const QVector3D corner(QVector2D(point), start); box.contains(toBox.map(corner)))
            found.append(corner);
    }
    return found;
}

bool mayTouch(const Beam::Planes &planes, const Box &box)
{
    return std::none_of(planes.begin(), planes.end(), [&](const QVector4D &plane) {
        float farthest = plane.w();
        for (int axis = 0; axis < 3; ++axis)
            farthest += plane[axis] * (plane[axis] > 0 ? box.maximum : box.minimum)[axis];
        return farthest < 0;
    });
}

QRectF seenArea(const QList<QVector3D> &corners, const QMatrix4x4 &transform)
{
    Box bounds;
    bool behind = false;
    for (const QVector3D &corner : corners) {
        const QVector4D point = transform * QVector4D(corner, 1);
        if (point.w() > 0)
            bounds.include(point.toVector3DAffine());
        else
            behind = true;
    }
    return behind && !bounds.isEmpty() ? QRectF(-1e6, -1e6, 2e6, 2e6) : bounds.rect();
}

} // namespace Shadows3D
