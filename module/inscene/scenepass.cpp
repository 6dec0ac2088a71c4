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

void ScenePass::chooseOthers(Selection &others, const QRectF &area) const
{
    Selection::Parts parts;
    if (!area.isEmpty()) {
        const ScreenBox covered(area);
        for (const Surroundings::Seen &seen : m_shadow->list().surroundings().parts()) {
            if ((seen.traits->unbounded || seen.area.overlaps(covered)) && !isCaster(seen.node))
                parts.push_back(seen.part);
        }
    }
    others.choose(*state().background(), parts);
}

} // namespace Shadows3D
