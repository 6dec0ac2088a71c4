#include "inscene/scenecontactpass.h"

#include "inscene/footprint.h"

namespace Shadows3D {

QList<Selection::Parts> SceneContactPass::groupsOf(const CasterSet &all) const
{
    const QList<Footprint> footprints = Footprint::of(all, m_range, m_softness);
    QList<Selection::Parts> groups;
    for (const Footprint &footprint : footprints) {
        if (footprints.size() == 1 || !footprint.seen.isEmpty())
            groups.append(footprint.casters.parts());
    }
    return groups;
}

void SceneContactPass::place(const CasterSet &casters)
{
    Selection::Parts grounds;
    PaintOrder order;
    float slab = 0;
    for (const Footprint &footprint : Footprint::of(casters, m_range, m_softness)) {
        const Selection::Parts under = footprint.grounds();
        grounds = Selection::joined(grounds, under);
        m_depthView->request(under.empty() ? QRectF() : footprint.seen);
        order = order.distance ? order : footprint.order();
        slab = std::max(slab, footprint.slab());
    }
    m_casters.choose(casters.content(), casters.parts());
    shadow().setCastingParts(casters.parts());
    m_grounds.choose(*state().background(), grounds);
    m_depthView->fit(state());
    if (!grounds.empty() && assign(m_slab, slab))
        emit slabChanged();
    chooseOthers(m_others, effect().isClipped() && !casters.parts().empty() ? state().whole() : QRectF());
    shadow().sort(order);
}

} // namespace Shadows3D
