#include "core/hull.h"

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

float heightOver(const QVector4D &plane, const QVector3D &point)
{
    return QVector3D::dotProduct(plane.toVector3D(), point) + plane.w();
}

// Sorts the corners of a convex polygon by their angle about its centre.
void sortRound(std::vector<QVector3D> &points, const QVector3D &normal)
{
    QVector3D centre;
    for (const QVector3D &point : points)
        centre += point / float(points.size());
    const QVector3D u = points.front() - centre;
    const QVector3D v = QVector3D::crossProduct(normal.normalized(), u);
    const auto angle = [&](const QVector3D &point) {
        return std::atan2(QVector3D::dotProduct(point - centre, v), QVector3D::dotProduct(point - centre, u));
    };
    std::sort(points.begin(), points.end(), [&](const auto &a, const auto &b) { return angle(a) < angle(b); });
}

} // namespace

Hull::Hull(const Box &box, const QMatrix4x4 &transform)
{
    const auto corner = [&](unsigned index) { return transform.map(box.corner(index)); };
    for (unsigned axis = 0; axis < 3; ++axis) {
        const unsigned u = 1U << ((axis + 1) % 3);
        const unsigned v = 1U << ((axis + 2) % 3);
        for (const unsigned side : {0U, 1U << axis})
            m_faces.push_back({corner(side), corner(side | u), corner(side | u | v), corner(side | v)});
    }
}

void Hull::cut(const QVector4D &plane)
{
    Face cap;
    for (Face &face : m_faces) {
        if (std::all_of(face.begin(), face.end(), [&](const auto &point) { return heightOver(plane, point) >= 0; }))
            continue;
        Face kept;
        for (size_t i = 0; i < face.size(); ++i) {
            const QVector3D &from = face[i];
            const QVector3D &to = face[(i + 1) % face.size()];
            const float first = heightOver(plane, from);
            const float second = heightOver(plane, to);
            if (first >= 0)
                kept.push_back(from);
            if ((first >= 0) == (second >= 0))
                continue;
            // Interpolates from the kept end, so that both faces of the edge get exactly the same point.
            kept.push_back(first >= 0 ? from + (to - from) * (first / (first - second))
                                      : to + (from - to) * (second / (second - first)));
            cap.push_back(kept.back());
        }
        face = std::move(kept);
    }
    if (cap.size() > 2) {
        sortRound(cap, plane.toVector3D());
        cap.erase(std::unique(cap.begin(), cap.end()), cap.end());
        m_faces.push_back(std::move(cap));
    }
}

std::vector<QVector3D> Hull::corners() const
{
    std::vector<QVector3D> all;
    for (const Face &face : m_faces)
        all.insert(all.end(), face.begin(), face.end());
    return all;
}

bool isOutside(const Box &box, const QVector4D &plane)
{
    const unsigned highest = (plane.x() > 0 ? 1U : 0U) | (plane.y() > 0 ? 2U : 0U) | (plane.z() > 0 ? 4U : 0U);
    return heightOver(plane, box.corner(highest)) < 0;
}

} // namespace Shadows3D
