#include "inscene/inkdepth.h"

namespace Shadows3D {

InkDepth::InkDepth(const CasterSet &casters, const QRectF &painted)
{
    if (painted.isEmpty())
        return;
    const SceneContent &background = *casters.state().background();
    const Box inCamera = casters.inCamera();
    const ScreenBox area(painted);
    if (&casters.content() != &background) {
        const float farthest = casters.hasUnbounded() ? Box::infinity : -inCamera.minimum.z();
        unoccluded = !background.isUnbounded();
        for (const Surroundings::Seen &seen : casters.surroundings().parts()) {
            const bool mayHide = seen.traits->unbounded || (seen.area.overlaps(area) && seen.nearest <= farthest);
            if (!mayHide || casters.isOwn(seen))
                continue;
            unoccluded = false;
            if (seen.traits->opaque)
                inFront.push_back(seen.part);
        }
    }

    const float nearest = -inCamera.maximum.z();
    order = {nearest - 1e-3F * std::abs(nearest), !casters.hasItems()};
    for (const Surroundings::Seen &seen : casters.surroundings().translucentParts()) {
        if (seen.area.overlaps(area) && seen.part->itemRoot && seen.nearest + seen.farthest > -2 * inCamera.centre().z()
            && !casters.isOwn(seen)) {
            order.underItems = false;
        }
    }
}

} // namespace Shadows3D
