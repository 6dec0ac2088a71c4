#include "inscene/sceneoutlinepass.h"

#include "core/rects.h"
#include "inscene/inkdepth.h"

namespace Shadows3D {

QList<Selection::Parts> SceneOutlinePass::groupsOf(const CasterSet &all) const
{
    QList<Selection::Parts> groups;
    for (const InkGroup &group : InkGroup::of(all, shadow().look().silhouetteOnly))
        groups.append(group.casters.parts());
    return groups;
}

void SceneOutlinePass::place(const CasterSet &casters)
{
    const Look &look = shadow().look();
    const ModelProxies::Panes panes = shadow().isFollower()
        ? ModelProxies::OnlyGlass
        : InkGroup::of(CasterSet(shadow()), look.silhouetteOnly).constFirst().panes;
    if (assign(m_panes, panes))
        emit panesChanged();
    if (shadow().isFollower())
        m_casters.choose(casters.content(), casters.parts());
    m_surfaces->cover(casters.cropIn(effect().sourceRect()));
    const QRectF painted = m_radius > 0 && !casters.inCamera().isEmpty()
        ? grown(m_surfaces->output()->area(), std::ceil(m_radius)) & state().whole()
        : QRectF();

    const InkDepth depth({casters, panes}, painted, look.hiddenColor.alpha() > 0);
    if (assign(m_unoccluded, depth.unoccluded))
        emit unoccludedChanged();
    m_others.choose(*state().background(), depth.inFront);
    if (!depth.inFront.empty())
        m_depthView->request(grown(painted, 2));
    m_depthView->fit(state());
    m_glass.choose(*state().background(), depth.glass);
    if (!depth.glass.empty())
        m_glassView->request(painted);
    m_glassView->fit(state());
    if (painted.isEmpty())
        return;
    shadow().sort(depth.order);
    if (assign(m_glassLead,
               depth.glass.empty() ? 0 : depth.beforeGlass.distance.value_or(0) - depth.order.distance.value_or(0)))
        emit glassLeadChanged();
}

} // namespace Shadows3D
