#include "inscene/sceneoutlinepass.h"

#include "core/rects.h"

namespace Shadows3D {

void SceneOutlinePass::place()
{
    const Box inCamera = castersInCamera();
    cropToCasters(*m_surfaces, !inCamera.isEmpty());
    const QRectF painted = m_radius > 0 && !inCamera.isEmpty()
        ? grown(m_surfaces->output()->area(), std::ceil(m_radius)) & state().whole()
        : QRectF();

    const SceneContent &background = *state().background();
    Selection::Parts inFront = partsInFront(inCamera, painted);
    const bool castsAll = shadow().content() == &background;
    if (assign(m_unoccluded, castsAll || (inFront.empty() && !background.isUnbounded())))
        emit unoccludedChanged();
    inFront.erase(
        std::remove_if(inFront.begin(), inFront.end(), [&](auto *part) { return !background.traitsOf(*part).opaque; }),
        inFront.end());
    m_others.choose(background, inFront);
    if (!inFront.empty())
        m_depthView->request(grown(painted, 2));
    m_depthView->fit(state());
    if (!painted.isEmpty())
        sortOverlay(inCamera, painted);
}

Selection::Parts SceneOutlinePass::partsInFront(const Box &inCamera, const QRectF &painted) const
{
    const SceneContent &background = *state().background();
    const float farthest = hasUnboundedCasters() ? -Box::infinity : inCamera.minimum.z();
    Selection::Parts found;
    for (const Extent::Part &part : background.extent().parts()) {
        if (painted.isEmpty() || isCaster(background.nodeOf(part)))
            continue;
        const bool mayHide = background.traitsOf(part).unbounded
            || (projected(part.box, state().camera().fromScene * part.transform).maximum.z() >= farthest
                && seenArea(part.inScene).intersects(painted));
        if (mayHide)
            found.push_back(&part);
    }
    return found;
}

// The outline is painted after the casters and their other shadows, and before the blended surfaces in front of them.
void SceneOutlinePass::sortOverlay(const Box &inCamera, const QRectF &painted)
{
    const float nearest = -inCamera.maximum.z();
    bool underItems = !hasItemCasters();
    for (const Extent::Part *part : otherTranslucentParts()) {
        const bool isBehind = state().camera().depthOf(part->inScene.centre()) > -inCamera.centre().z();
        underItems = underItems && !(part->itemRoot && isBehind && seenArea(part->inScene).intersects(painted));
    }
    shadow().overlay()->paintAt(state().camera(), nearest - 1e-3F * std::abs(nearest), underItems);
}

} // namespace Shadows3D
