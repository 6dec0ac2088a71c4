#pragma once

#include "atlas/atlasfilters.h"
#include "crowd/crowd.h"
#include "inscene/dropdepth.h"

namespace Shadows3D {

// Screen shadows that are softened silhouettes. Each group of casters that lies apart has a cell and a depth of its
// own.
class DropCrowd : public Crowd
{
public:
    DropCrowd(QQuickItem *parent, ViewState &state);

    bool add(SceneShadow &shadow) override;

protected:
    void plan(CrowdPainter &painter) override;

private:
    // A Look::Paint, in texels.
    struct Paint
    {
        QPointF offset;
        Softening softening;
        QColor color;
        double strength;
    };
    struct Group
    {
        SceneShadow *shadow;
        CasterSet casters;
        QRectF crop;
        QList<Paint> paints;
    };

    [[nodiscard]] QList<Paint> paintsOf(SceneShadow &shadow) const;

    QList<Group> m_groups;
    AtlasView m_silhouettes;
    AtlasView m_depths;
    AtlasSoftener m_softener;
};

} // namespace Shadows3D
