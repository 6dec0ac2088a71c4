#include "inscene/scenepass.h"

#include "core/rects.h"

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

bool ScenePass::hasUnboundedCasters() const
{
    return std::any_of(casterParts().begin(), casterParts().end(),
                       [this](auto &part) { return shadow().content()->traitsOf(part).unbounded; });
}

bool ScenePass::hasItemCasters() const
{
    return std::any_of(casterParts().begin(), casterParts().end(), [](auto &part) { return !part.itemRoot.isNull(); });
}

Box ScenePass::castersInCamera() const
{
    const CameraState &camera = state().camera();
    const Box box = casterParts().isEmpty() ? Box() : shadow().content()->extent().boundsIn(camera.fromScene);
    return !box.isEmpty() && -box.minimum.z() > camera.clipNear ? box : Box();
}

void ScenePass::cropToCasters(HiddenView &view, bool isSeen) const
{
    const QRectF bounds = isSeen ? shadow().content()->extent().boundsIn(state().toTexels()).rect() : QRectF();
    // The border is for antialiasing, and leaves the texture's edge transparent for whatever samples past it.
    const QRectF needed = hasUnboundedCasters() ? effect().sourceRect() : effect().sourceRect() & grown(bounds, 2);
    view.cover(needed.isEmpty() ? QRectF() : QRectF(needed.toAlignedRect()));
}

Selection::Parts ScenePass::otherTranslucentParts() const
{
    Selection::Parts parts;
    for (const Extent::Part *part : shadow().list().translucentParts()) {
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
            && (background.traitsOf(part).unbounded || seenArea(part.inScene).intersects(area))) {
            parts.push_back(&part);
        }
    }
    others.choose(background, parts);
}

} // namespace Shadows3D
