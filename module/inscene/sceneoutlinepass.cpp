#include "inscene/sceneoutlinepass.h"

#include "core/rects.h"
#include "inscene/inkdepth.h"

namespace Shadows3D {

void SceneOutlinePass::place(const CasterSet &casters)
{
    m_surfaces->cover(casters.cropIn(effect().sourceRect()));
    const QRectF painted = m_radius > 0 && !casters.inCamera().isEmpty()
        ? grown(m_surfaces->output()->area(), std::ceil(m_radius)) & state().whole()
        : QRectF();

    const InkDepth depth(casters, painted);
    if (assign(m_unoccluded, depth.unoccluded))
        emit unoccludedChanged();
    m_others.choose(*state().background(), depth.inFront);
    if (!depth.inFront.empty())
        m_depthView->request(grown(painted, 2));
    m_depthView->fit(state());
    if (!painted.isEmpty())
        shadow().sort(depth.order);
}

} // namespace Shadows3D
