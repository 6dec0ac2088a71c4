#include "core/hull.h"

#include <QtAlgorithms>

#include <algorithm>

namespace Shadows3D {
namespace {

float heightOver(const QVector4D &plane, const QVector3D &point)
{
    return plane.x() * point.x() + plane.y() * point.y() + plane.z() * point.z() + plane.w();
}

} // namespace

Hull::Hull(const Box &box, const QMatrix4x4 &transform)
{
    for (unsigned index = 0; index < 8; ++index)
        m_corners.append({transform.map(box.corner(index)), index | (7U - index) << 3U});
}

void Hull::cut(const QVector4D &plane)
{
    const auto isKept = [&](const Corner &corner) { return heightOver(plane, corner.position) >= 0; };
    if (std::all_of(m_corners.begin(), m_corners.end(), isKept))
        return;
    Corners kept;
    for (const Corner &from : m_corners) {
        if (!isKept(from))
            continue;
        kept.append(from);
        for (const Corner &to : m_corners) {
            const quint64 shared = from.faces & to.faces;
            if (qPopulationCount(shared) < 2 || isKept(to))
                continue;
            const float above = heightOver(plane, from.position);
            const float along = above / (above - heightOver(plane, to.position));
            kept.append({from.position + (to.position - from.position) * along, shared | m_nextFace});
        }
    }
    m_corners = kept;
    m_nextFace <<= 1U;
}

std::vector<QVector3D> Hull::corners() const
{
    std::vector<QVector3D> all;
    all.reserve(m_corners.size());
    for (const Corner &corner : m_corners)
        all.push_back(corner.position);
    return all;
}

bool isOutside(const Box &box, const QVector4D &plane)
{
    const unsigned highest = (plane.x() > 0 ? 1U : 0U) | (plane.y() > 0 ? 2U : 0U) | (plane.z() > 0 ? 4U : 0U);
    return heightOver(plane, box.corner(highest)) < 0;
}

} // namespace Shadows3D
