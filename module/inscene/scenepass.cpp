#include "inscene/scenepass.h"

namespace Shadows3D {

void ScenePass::componentComplete()
{
    m_shadow = m_effect && m_effect->isLive() ? qobject_cast<SceneShadow *>(m_effect->group()) : nullptr;
    if (!m_shadow)
        return;
    m_effect->setPass(this);
    connect(this, &ScenePass::lookChanged, &shadow(), &SceneShadow::invalidate);
}

const QList<Extent::Part> &ScenePass::casterParts() const
{
    static const QList<Extent::Part> none;
    return m_effect->opacity() > 0 ? shadow().content()->extent().parts() : none;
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
            && (background.traitsOf(part).unbounded || seenArea(part.inScene).intersects(area))) {
            parts.push_back(&part);
        }
    }
    others.choose(background, parts);
}

} // namespace Shadows3D
