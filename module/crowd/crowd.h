#pragma once

#include "atlas/atlasview.h"
#include "crowd/crowdpainter.h"
#include "crowd/sharedview.h"
#include "inscene/casterset.h"
#include "render/regionunion.h"

namespace Shadows3D {

// The shadows of one kind in a view's scene, which share their hidden views and passes: each has a cell in an atlas.
class Crowd
{
public:
    // The crowd makes its items in `parent`. `material` is the QML type that paints it.
    Crowd(QQuickItem *parent, ViewState &state, const char *material);
    virtual ~Crowd() = default;
    Q_DISABLE_COPY_MOVE(Crowd)

    // Takes a shadow for this frame, unless the crowd cannot draw it, or has no room for it. What is out of sight takes
    // no room.
    virtual bool add(SceneShadow &shadow) = 0;
    // Plans the passes for the shadows that have been added since the last call, and hands their paints on.
    void finish(CrowdPainter &painter);

    [[nodiscard]] CrowdInputs &inputs() { return m_inputs; }

protected:
    virtual void plan(CrowdPainter &painter) = 0;

    [[nodiscard]] ViewState &state() const { return m_state; }
    [[nodiscard]] AtlasBudget &budget() { return m_budget ? *m_budget : m_budget.emplace(m_state); }
    // Adds a cell to a view that has the user's camera, and returns the cell's index.
    int addSeen(AtlasView &view, const QRectF &span, const CasterSet &casters) const;
    // The logical pixels for each unit of a shadow's lengths.
    [[nodiscard]] double pixelsPerUnit(SceneShadow &shadow) const;
    // Has the depth of these parts of the background drawn into CrowdInputs::others, in this area of the view.
    void requestOthers(const Selection::Parts &parts, const QRectF &area);

private:
    ViewState &m_state;
    std::optional<AtlasBudget> m_budget;
    CrowdInputs m_inputs;
    SharedView m_others;
};

} // namespace Shadows3D
