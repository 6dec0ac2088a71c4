#pragma once

#include <QMatrix4x4>
#include <QRectF>

#include <limits>

namespace Shadows3D {

// An axis-aligned bounding box, empty until it includes a point.
struct Box
{
    static constexpr float infinity = std::numeric_limits<float>::infinity();

    QVector3D minimum{infinity, infinity, infinity};
    QVector3D maximum{-infinity, -infinity, -infinity};

    [[nodiscard]] bool isEmpty() const { return !(minimum.x() <= maximum.x()); }
    [[nodiscard]] QVector3D size() const { return maximum - minimum; }
    [[nodiscard]] QVector3D centre() const { return (minimum + maximum) / 2; }
    [[nodiscard]] QRectF rect() const;
    // Bits 0, 1 and 2 of `index` choose the maximum in x, y and z.
    [[nodiscard]] QVector3D corner(unsigned index) const;
    [[nodiscard]] bool contains(const QVector3D &point) const;
    void include(const QVector3D &point);
    void include(const Box &box);
};

inline bool operator!=(const Box &a, const Box &b)
{
    return a.minimum != b.minimum || a.maximum != b.maximum;
}

// The distance between the nearest points of two boxes.
float distance(const Box &a, const Box &b);

// The normal of a flat box, such as a floor or a wall, after `transform`. A null vector if the box is not flat.
QVector3D flatNormal(const Box &box, const QMatrix4x4 &transform);

// The bounds of `box` after a transform that may be perspective. The part of the box behind the eye is clipped away.
Box projected(const Box &box, const QMatrix4x4 &transform);

} // namespace Shadows3D
