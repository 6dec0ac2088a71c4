#include "crowd/crowd.h"

namespace Shadows3D {

Crowd::Crowd(QQuickItem *parent, ViewState &state, const char *material)
    : m_parent(parent), m_state(state), m_inputs(material)
{
}

void Crowd::finish(CrowdPainter &painter)
{
    plan(painter);
    fitOthers();
    m_budget.reset();
}

int Crowd::addSeen(AtlasView &view, const QRectF &span, const CasterSet &casters) const
{
    return view.add(span, view.castersOf(casters.content(), casters.parts(), m_state.camera().fromScene));
}

double Crowd::pixelsPerUnit(SceneShadow &shadow) const
{
    return shadow.look().inSceneUnits ? shadow.unitScale() / m_state.densities().height() : 1;
}

void Crowd::requestOthers(const Selection::Parts &parts, const QRectF &area)
{
    if (parts.empty())
        return;
    if (!m_othersView) {
        m_othersView.reset(
            qobject_cast<RegionUnion *>(makePrivate(m_parent, "OthersView",
                                                    {{QStringLiteral("viewState"), QVariant::fromValue(&m_state)},
                                                     {QStringLiteral("parent"), QVariant::fromValue(m_parent)}})));
    }
    m_others.insert(m_others.end(), parts.begin(), parts.end());
    m_othersView->request(area);
    m_inputs.byDepth = true;
}

void Crowd::fitOthers()
{
    if (!m_othersView)
        return;
    Selection::Parts parts = std::exchange(m_others, {});
    std::sort(parts.begin(), parts.end());
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    readObject<Selection>(m_othersView.get(), "selection")->choose(*m_state.background(), parts);
    m_othersView->fit(m_state);
    m_inputs.others.follow(m_othersView->output());
}

} // namespace Shadows3D
