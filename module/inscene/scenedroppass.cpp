#include "inscene/scenedroppass.h"

#include "core/rects.h"
#include "inscene/dropdepth.h"

namespace Shadows3D {

QList<Selection::Parts> SceneDropPass::groupsOf(const CasterSet &all) const
{
    const QList<CasterSet> sets = all.apart();
    if (sets.size() <= 1)
        return {all.parts()};
    QList<Selection::Parts> groups;
    QList<float> depths;
    for (const CasterSet &set : sets) {
        if (set.cropIn(effect().sourceRect()).isEmpty())
            continue;
        // Groups whose backs are equally far, such as the icons of a panel, can share one depth.
        const Box box = set.inCamera();
        const auto isLike = [&](float depth) { return std::abs(depth - box.minimum.z()) < box.size().length() / 10; };
        if (const qsizetype like = std::find_if(depths.cbegin(), depths.cend(), isLike) - depths.cbegin();
            like < depths.size()) {
            groups[like] = Selection::joined(groups.at(like), set.parts());
        } else {
            groups.append(set.parts());
            depths.append(box.minimum.z());
        }
    }
    return groups;
}

void SceneDropPass::place(const CasterSet &casters)
{
    shadow().showPicture(m_silhouette->output());
    m_casters.choose(casters.content(), casters.parts());
    const Selection::Parts shown = casters.hasItems() ? shownAmong(casters) : Selection::Parts();
    if (assign(m_inFront, std::any_of(shown.begin(), shown.end(), [](auto *part) { return part->itemRoot; })))
        emit inFrontChanged();

    m_silhouette->cover(casters.cropIn(effect().sourceRect()));
    // The regions of the shadow's filters follow that crop at once, so the painted area is up to date.
    const QRectF painted = casters.inCamera().isEmpty() ? QRectF() : effect().paintedArea() & state().whole();
    const QRectF underShadow = grown(m_silhouette->output()->area() & painted, 2);

    if (!painted.isEmpty()) {
        const DropDepth depth(casters, painted, m_inFront);
        const bool moved = assign(m_planes, depth.planes);
        if (assign(m_depths, depth.depths) || moved)
            emit placed();
        shadow().sort(depth.order);
        m_depthView->request(depth.needsCastersDepth ? underShadow : QRectF());
    }
    m_depthView->fit(state());
    const bool repaintsSome = m_inFront && shown.size() < casters.parts().size();
    m_shown.choose(*shadow().content(), repaintsSome ? shown : Selection::Parts());
    m_shownView->request(repaintsSome ? underShadow : QRectF());
    m_shownView->fit(state());
    if (effect().isClipped())
        m_coverage->request(painted);
    m_coverage->fit(state());
    chooseOthers(m_others, m_coverage->area());
}

Selection::Parts SceneDropPass::shownAmong(const CasterSet &casters) const
{
    const SceneContent &content = casters.content();
    Selection::Parts parts;
    for (const Extent::Part *part : casters.parts()) {
        if (!content.inventory().hasCastings() || state().background()->inventory().isShown(content.nodeOf(*part)))
            parts.push_back(part);
    }
    return parts;
}

} // namespace Shadows3D
