#include "inscene/scenecontactpass.h"

namespace Shadows3D {
namespace {

// The tolerance covers the rounding errors of a floor that has been rotated into the ground's plane.
bool isAtOrUnderGround(const Box &inGround, const Box &inScene)
{
    return inGround.maximum.y() <= 2e-6F * (inScene.size().length() + inScene.centre().length());
}

} // namespace

void SceneContactPass::place()
{
    const SceneContent &content = *shadow().content();
    Selection::Parts parts;
    Box footprint;
    for (const Extent::Part &part : casterParts()) {
        const Box box = projected(part.box, m_toGround * part.transform);
        if (content.traitsOf(part).unbounded || !isAtOrUnderGround(box, part.inScene)) {
            parts.push_back(&part);
            footprint.include(box);
        }
    }
    m_casters.choose(content, parts);
    shadow().setCastingParts(parts);
    chooseOthers(m_others, effect().isClipped() && !parts.empty() ? state().whole() : QRectF());
    sortOverlay(footprint);
}

// The shadow is painted before all blended surfaces, unless it lies on one, such as a glass shelf or a 2D item.
void SceneContactPass::sortOverlay(const Box &footprint)
{
    float nearest = Box::infinity;
    bool onItems = false;
    for (const Extent::Part *part : footprint.isEmpty() ? Selection::Parts() : otherTranslucentParts()) {
        const Box box = projected(part->box, m_toGround * part->transform);
        if (isAtOrUnderGround(box, part->inScene) && distance(box, footprint) < footprint.size().length()) {
            // Qt draws 2D items before the models that blend.
            onItems = onItems || part->itemRoot;
            nearest = part->itemRoot ? nearest : std::min(nearest, state().camera().depthOf(part->inScene.centre()));
        }
    }
    if (nearest < Box::infinity)
        shadow().overlay()->paintAt(state().camera(), nearest - 1e-3F * std::abs(nearest), !onItems);
    else if (onItems)
        shadow().overlay()->paintAt(state().camera(), state().camera().clipFar, false);
    else
        shadow().overlay()->paintFirst();
}

} // namespace Shadows3D
