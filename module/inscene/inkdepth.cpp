#include "inscene/inkdepth.h"

namespace Shadows3D {

QList<InkGroup> InkGroup::of(const CasterSet &all, bool silhouetteOnly)
{
    const auto hasGlass = [&](const Extent::Part *part) { return all.content().traitsOf(*part).hasGlass; };
    const auto hasOther = [&](const Extent::Part *part) { return !all.content().traitsOf(*part).isAllGlass; };
    const Selection::Parts &parts = all.parts();
    if (silhouetteOnly || std::none_of(parts.begin(), parts.end(), hasGlass)
        || std::none_of(parts.begin(), parts.end(), hasOther)) {
        return {{all, ModelProxies::WithGlass}};
    }
    Selection::Parts others;
    Selection::Parts glass;
    std::copy_if(parts.begin(), parts.end(), std::back_inserter(others), hasOther);
    std::copy_if(parts.begin(), parts.end(), std::back_inserter(glass), hasGlass);
    return {{{all.shadow(), others}, ModelProxies::WithoutGlass}, {{all.shadow(), glass}, ModelProxies::OnlyGlass}};
}

InkDepth::InkDepth(const InkGroup &group, const QRectF &painted, bool showsHidden)
{
    if (painted.isEmpty())
        return;
    const CasterSet &casters = group.casters;
    const Box inCamera = casters.inCamera();
    const ScreenBox area(painted);
    const float farthest = casters.hasUnbounded() ? Box::infinity : -inCamera.minimum.z();
    findOccluders(group, area, farthest, showsHidden);

    const InkOrder::Place place = casters.shadow().list().inkOrder().placeOf(casters.shadow());
    order = {place.distance, !casters.hasItems()};
    float behindAll = place.distance;
    for (const Surroundings::Seen &seen : casters.surroundings().translucentParts()) {
        if (!seen.area.overlaps(area))
            continue;
        const bool isOwn = casters.isOwn(seen);
        if (seen.part->itemRoot && !isOwn && seen.nearest + seen.farthest > -2 * inCamera.centre().z())
            order.underItems = false;
        if (seen.traits->hasGlass && (!isOwn || group.panes == ModelProxies::WithoutGlass) && seen.nearest < farthest
            && seen.farthest > place.distance) {
            glass.push_back(seen.part);
            behindAll = std::max(behindAll, seen.farthest);
        }
    }
    beforeGlass = {behindAll + 1e-3F * std::abs(behindAll) * (1 + 1 / float(1 + place.level)), order.underItems};
}

void InkDepth::findOccluders(const InkGroup &group, const ScreenBox &area, float farthest, bool showsHidden)
{
    const CasterSet &casters = group.casters;
    const SceneContent &background = *casters.state().background();
    // The view of the glass lacks the other casters, so those hide its lines as any model does.
    const bool isGlass = group.panes == ModelProxies::OnlyGlass;
    if (&casters.content() == &background && !isGlass)
        return;
    unoccluded = !background.isUnbounded();
    for (const Surroundings::Seen &seen : casters.surroundings().parts()) {
        if (!seen.traits->unbounded && !(seen.area.overlaps(area) && seen.nearest <= farthest))
            continue;
        const bool isOwn = casters.isOwn(seen);
        if (isOwn && !isGlass)
            continue;
        unoccluded = false;
        // A line behind a caster must not take the hiddenColor.
        if (seen.traits->opaque && !(isOwn && showsHidden))
            inFront.push_back(seen.part);
    }
}

} // namespace Shadows3D
