#pragma once

#include "atlas/atlaspass.h"
#include "crowd/crowd.h"
#include "inscene/inkdepth.h"

namespace Shadows3D {

// Outlines, with the passes of OutlineItem.qml.
class OutlineCrowd : public Crowd
{
public:
    // A crowd for all surfaces makes the other two when an outline first has an InkGroup for them.
    OutlineCrowd(QQuickItem *parent, ViewState &state, ModelProxies::Panes panes = ModelProxies::WithGlass);

    bool add(SceneShadow &shadow) override;

protected:
    void plan(CrowdPainter &painter) override;

private:
    struct Outline
    {
        SceneShadow *shadow;
        InkGroup group;
        QRectF crop;
        float radius; // half the line's width, in texels
    };

    OutlineCrowd &crowdFor(ModelProxies::Panes panes);
    bool take(SceneShadow &shadow, const InkGroup &group);
    void paint(CrowdPainter &painter, const Outline &outline, const Atlas &surfaces, const Atlas &lines, int index);
    const Atlas &findEdges(const Atlas &surfaces, const QList<Outline> &outlines);
    const Atlas &drawLines(const Atlas &edges, const QList<Outline> &outlines);

    QQuickItem *m_parent;
    std::map<ModelProxies::Panes, std::unique_ptr<OutlineCrowd>> m_apart;
    QList<Outline> m_outlines;
    std::unique_ptr<QObject> m_lens; // a Lens.qml
    AtlasView m_surfaces;
    SharedView m_glass;
    SharedView m_colors;
    // Children of the parent.
    AtlasPass *m_edges;
    AtlasPass *m_weighed;
    AtlasPass *m_smoothed;
    AtlasPass *m_rows;
    AtlasPass *m_columns;
    AtlasPass *m_lines;
    bool m_hasFloats = false; // in m_lines; once true it stays true
};

} // namespace Shadows3D
