#include "inscene/scenecontactpass.h"

#include "inscene/footprint.h"

#include <set>

namespace Shadows3D {

void SceneContactPass::place()
{
    // This shadow has one view for all its casters, which a stray one out of sight must not stretch.
    QList<Footprint> footprints = Footprint::of(shadow(), m_range, m_softness);
    if (footprints.size() > 1)
        footprints.removeIf([](const Footprint &footprint) { return footprint.seen.isEmpty(); });

    QList<CasterSet> groups;
    std::set<const Extent::Part *> grounds;
    PaintOrder order;
    float slab = 0;
    for (const Footprint &footprint : std::as_const(footprints)) {
        groups.append(footprint.casters);
        const Selection::Parts under = footprint.grounds();
        grounds.insert(under.begin(), under.end());
        m_depthView->request(under.empty() ? QRectF() : footprint.seen);
        order = order.distance ? order : footprint.order();
        slab = std::max(slab, footprint.slab());
    }
    const Selection::Parts parts = CasterSet::joined(shadow(), groups).parts();
    m_casters.choose(*shadow().content(), parts);
    shadow().setCastingParts(parts);
    m_grounds.choose(*state().background(), {grounds.begin(), grounds.end()});
    m_depthView->fit(state());
    if (!grounds.empty() && assign(m_slab, slab))
        emit slabChanged();
    chooseOthers(m_others, effect().isClipped() && !parts.empty() ? state().whole() : QRectF());
    shadow().sort(order);
}

} // namespace Shadows3D
