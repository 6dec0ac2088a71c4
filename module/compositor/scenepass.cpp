#include "compositor/scenepass.h"

#include "compositor/compositor.h"

namespace Shadows3D {

void ScenePass::componentComplete()
{
    if (!m_effect || !m_effect->isLive() || !m_effect->inScene())
        return;
    connect(&shadow(), &SceneShadow::placing, this, &ScenePass::place);
    connect(this, &ScenePass::lookChanged, &shadow(), &SceneShadow::invalidate);
    // Under an asynchronous Loader, it is made between frames.
    shadow().invalidate();
}

const QList<Extent::Part> &ScenePass::casterParts() const
{
    static const QList<Extent::Part> none;
    return m_effect->opacity() > 0 ? shadow().content()->extent().parts() : none;
}

Selection::Parts ScenePass::otherTranslucentParts() const
{
    Selection::Parts parts;
    for (const Extent::Part *part : shadow().compositor()->sceneShadows().translucentParts()) {
        if (!isCaster(state().background()->nodeOf(*part)))
            parts.push_back(part);
    }
    return parts;
}

QRectF ScenePass::seenArea(const Box &box) const
{
    return projected(box, state().toTexels()).rect();
}

void ScenePass::chooseOthers(Selection &others, const QRectF &area) const
{
    const SceneContent &background = *state().background();
    Selection::Parts parts;
    for (const Extent::Part &part : background.extent().parts()) {
        if (!area.isEmpty() && !isCaster(background.nodeOf(part))
            && (background.traitsOf(part).open || seenArea(part.inScene).intersects(area))) {
            parts.push_back(&part);
        }
    }
    others.choose(background, parts);
}

} // namespace Shadows3D
