#include "crowd/crowd.h"

namespace Shadows3D {

Crowd::Crowd(QQuickItem *parent, ViewState &state, const char *material)
    : m_state(state), m_inputs(material), m_others(parent, state, "OthersView", m_inputs.others)
{
}

void Crowd::finish(CrowdPainter &painter)
{
    plan(painter);
    m_others.fit();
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
    m_others.request(parts, area);
    m_inputs.byDepth = m_inputs.byDepth || !parts.empty();
}

} // namespace Shadows3D
