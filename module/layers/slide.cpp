#include "layers/slide.h"

namespace Shadows3D {
namespace {

QVector3D positionOf(const Extent::Part &part)
{
    return part.transform.column(3).toVector3D();
}

bool haveSameAxes(const QMatrix4x4 &a, const QMatrix4x4 &b)
{
    return a.column(0) == b.column(0) && a.column(1) == b.column(1) && a.column(2) == b.column(2);
}

} // namespace

bool Slide::haveOnlySlid(const Selection::Parts &parts, const QVector3D &offset) const
{
    const auto hasSlid = [&](const Extent::Part *part, const Extent::Part &earlier) {
        // A material of the user's may show anything, and a large table of instances has one box for all.
        const bool isKnown = part->itemRoot || m_content->traitsOf(*part).isCopyable;
        return isKnown && part->entry == earlier.entry && !(part->box != earlier.box)
            && haveSameAxes(part->transform, earlier.transform)
            && (positionOf(*part) - positionOf(earlier) - offset).length() < m_frame.texel / 50;
    };
    return std::equal(parts.begin(), parts.end(), m_parts.begin(), m_parts.end(), hasSlid);
}

bool Slide::follow(LightFrame &frame, const SceneContent &content, const Selection::Parts &parts)
{
    const bool isSameFit = !m_parts.isEmpty() && !parts.empty() && m_content == &content && !content.isUnbounded()
        && m_styleRevision == content.inventory().styleRevision() && !frame.perspective && !m_frame.perspective
        && frame.texel == m_frame.texel && haveSameAxes(frame.fromScene, m_frame.fromScene);
    const QVector3D offset = isSameFit ? positionOf(*parts.front()) - positionOf(m_parts.constFirst()) : QVector3D();
    // The first moves are fitted afresh. So a single jump gives the picture of a new scene, and the proxies of new
    // content have had time to get their meshes and materials.
    constexpr int fitted = 3;
    const bool hasSlid = isSameFit && haveOnlySlid(parts, offset);
    if (hasSlid && m_moves >= fitted) {
        frame = m_frame;
        frame.fromScene.translate(-offset);
        return true;
    }
    m_moves = hasSlid ? m_moves + int(!offset.isNull()) : 0;
    m_frame = frame;
    m_content = &content;
    m_styleRevision = content.inventory().styleRevision();
    m_parts.clear();
    for (const Extent::Part *part : parts)
        m_parts.append(*part);
    return false;
}

} // namespace Shadows3D
