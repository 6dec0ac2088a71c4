#pragma once

#include "atlas/atlaspass.h"
#include "crowd/crowd.h"

namespace Shadows3D {

// Outlines, with the passes of OutlineItem.qml.
class OutlineCrowd : public Crowd
{
public:
    OutlineCrowd(QQuickItem *parent, ViewState &state);

    bool add(SceneShadow &shadow) override;

protected:
    void plan(CrowdPainter &painter) override;

private:
    struct Outline
    {
        SceneShadow *shadow;
        CasterSet casters;
        QRectF crop;
        float radius; // half the line's width, in texels
    };

    const Atlas &findEdges(const Atlas &surfaces, const QList<Outline> &outlines);
    const Atlas &drawLines(const Atlas &edges, const QList<Outline> &outlines);

    QList<Outline> m_outlines;
    std::unique_ptr<QObject> m_lens; // a Lens.qml
    AtlasView m_surfaces;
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
