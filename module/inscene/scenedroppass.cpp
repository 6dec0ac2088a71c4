#include "inscene/scenedroppass.h"

#include "core/rects.h"
#include "inscene/dropdepth.h"

namespace Shadows3D {

void SceneDropPass::place()
{
    shadow().showPicture(m_silhouette->output());
    const CasterSet all(shadow());
    const Selection::Parts shown = all.hasItems() ? shownAmong(all) : Selection::Parts();
    if (assign(m_inFront, std::any_of(shown.begin(), shown.end(), [](auto *part) { return part->itemRoot; })))
        emit inFrontChanged();

    // This shadow has one depth, which a stray caster out of sight must not pull away from the others.
    QList<CasterSet> groups = all.apart();
    groups.removeIf([this](const CasterSet &group) { return group.cropIn(effect().sourceRect()).isEmpty(); });
    const CasterSet casters = CasterSet::joined(shadow(), groups);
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
    const bool repaintsSome = m_inFront && shown.size() < all.parts().size();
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
