#include "core/box.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace Shadows3D {
namespace {

// The bounds of a box after an affine transform: on each axis, the sums of the smaller and of the larger products.
Box afterAffine(const Box &box, const QMatrix4x4 &transform)
{
    Box result{{}, {}};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const float first = transform(row, column) * box.minimum[column];
            const float second = transform(row, column) * box.maximum[column];
            result.minimum[row] += std::min(first, second);
            result.maximum[row] += std::max(first, second);
        }
        result.minimum[row] += transform(row, 3);
        result.maximum[row] += transform(row, 3);
    }
    return result;
}

} // namespace

QRectF Box::rect() const
{
    return isEmpty() ? QRectF() : QRectF(minimum.toPointF(), maximum.toPointF());
}

QVector3D Box::corner(unsigned index) const
{
    return {((index & 1U) ? maximum : minimum).x(), ((index & 2U) ? maximum : minimum).y(),
            ((index & 4U) ? maximum : minimum).z()};
}

bool Box::contains(const QVector3D &point) const
{
    const QVector3D above = point - minimum;
    const QVector3D below = maximum - point;
    return std::min({above.x(), above.y(), above.z(), below.x(), below.y(), below.z()}) >= 0;
}

void Box::include(const QVector3D &point)
{
    if (!std::isfinite(point.x()) || !std::isfinite(point.y()) || !std::isfinite(point.z()))
        return;
    for (int axis = 0; axis < 3; ++axis) {
        minimum[axis] = std::min(minimum[axis], point[axis]);
        maximum[axis] = std::max(maximum[axis], point[axis]);
    }
}

void Box::include(const Box &box)
{
    include(box.minimum);
    include(box.maximum);
}

float distance(const Box &a, const Box &b)
{
    QVector3D gap;
    for (int axis = 0; axis < 3; ++axis)
        gap[axis] = std::max({0.F, a.minimum[axis] - b.maximum[axis], b.minimum[axis] - a.maximum[axis]});
    return gap.length();
}

QVector3D flatNormal(const Box &box, const QMatrix4x4 &transform)
{
    std::array<QVector3D, 3> edges;
    for (int axis = 0; axis < 3; ++axis)
        edges.at(axis) = transform.column(axis).toVector3D() * box.size()[axis];
    std::sort(edges.begin(), edges.end(), [](auto &a, auto &b) { return a.lengthSquared() < b.lengthSquared(); });
    return 3 * edges[0].length() < edges[1].length() ? QVector3D::normal(edges[1].normalized(), edges[2].normalized())
                                                     : QVector3D();
}

Box projected(const Box &box, const QMatrix4x4 &transform)
{
    if (box.isEmpty())
        return box;
    if (transform.isAffine()) {
        const Box result = afterAffine(box, transform);
        if (const QVector3D size = result.size(); std::isfinite(size.x() + size.y() + size.z()))
            return result;
    }
    std::array<QVector4D, 8> corners;
    for (unsigned i = 0; i < corners.size(); ++i)
        corners[i] = transform * QVector4D(box.corner(i), 1);

    // The near plane lies at a fraction of the farthest corner's distance, to suit a scene of any scale.
    float nearest = std::numeric_limits<float>::min();
    for (const QVector4D &corner : corners)
        nearest = std::max(nearest, corner.w() * 1e-6F);
    Box result;
    for (unsigned i = 0; i < corners.size(); ++i) {
        const QVector4D &corner = corners[i];
        if (std::isnan(corner.w()) || corner.w() < nearest)
            continue;
        result.include(corner.toVector3D() / corner.w());
        for (const unsigned edge : {1U, 2U, 4U}) {
            const QVector4D &other = corners[i ^ edge];
            if (other.w() < nearest) {
                const float along = (corner.w() - nearest) / (corner.w() - other.w());
                result.include((corner + along * (other - corner)).toVector3D() / nearest);
            }
        }
    }
    return result;
}

} // namespace Shadows3D
