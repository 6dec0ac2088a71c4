#pragma once

#include <QMatrix4x4>
#include <QRectF>

#include <limits>

namespace Shadows3D {

// An axis-aligned box, empty until it includes a point.
struct Box
{
    static constexpr float infinity = std::numeric_limits<float>::infinity();

    QVector3D minimum{infinity, infinity, infinity};
    QVector3D maximum{-infinity, -infinity, -infinity};

    [[nodiscard]] bool isEmpty() const { return !(minimum.x() <= maximum.x()); }
    [[nodiscard]] QVector3D size() const { return maximum - minimum; }
    [[nodiscard]] QVector3D centre() const { return (minimum + maximum) / 2; }
    [[nodiscard]] QRectF rect() const;
    // The bits of `index` choose the maximum in x, y and z.
    [[nodiscard]] QVector3D corner(unsigned index) const;
    [[nodiscard]] bool contains(const QVector3D &point) const;
    void include(const QVector3D &point);
    void include(const Box &box);
};

inline bool operator!=(const Box &a, const Box &b)
{
    return a.minimum != b.minimum || a.maximum != b.maximum;
}

// Between the nearest points of two boxes.
float distance(const Box &a, const Box &b);

// The normal of a floor or a wall, in the space that the transform leads to; or a null vector for any other shape.
QVector3D flatNormal(const Box &box, const QMatrix4x4 &transform);

// The bounds of `box` after a transform that may be a perspective one. What lies behind the eye is left out.
Box projected(const Box &box, const QMatrix4x4 &transform);

} // namespace Shadows3D
