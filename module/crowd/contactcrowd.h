#pragma once

#include "atlas/atlasfilters.h"
#include "crowd/contactcell.h"
#include "crowd/crowd.h"

namespace Shadows3D {

// Contact shadows, with the passes of ContactShadowPass.qml. Equal casters share a cell. The atlas is drawn again only
// if the set of cells changes, which it does not while casters slide or turn on their plane.
class ContactCrowd : public Crowd
{
public:
    ContactCrowd(QQuickItem *parent, ViewState &state);

    bool add(SceneShadow &shadow) override;

protected:
    void plan(CrowdPainter &painter) override;

private:
    // A shadow, and the entry of a footprint's first caster. The pointer is only ever compared.
    using Key = std::pair<const SceneShadow *, qsizetype>;
    // What a footprint had in the last frame.
    struct Earlier
    {
        float leastTexel;
        size_t cell; // in m_earlierCells
    };
    struct Member
    {
        SceneShadow *shadow;
        Footprint footprint;
        float leastTexel;
        size_t cell; // in m_cells
        bool hasGrounds = false;
    };
    struct Cell
    {
        ContactCell fit;
        quint64 birth; // orders the cells of the atlas, whatever the order of their shadows
    };

    [[nodiscard]] float leastTexelFor(const Footprint &footprint, const Earlier *earlier) const;
    // Returns nothing if the atlas has no room.
    std::optional<size_t> cellFor(ContactCell wanted, const Earlier *earlier);
    const Atlas &filter(const Atlas &footprints, const std::vector<const ContactCell *> &cells);

    QList<Member> m_members;
    std::vector<Cell> m_cells;
    std::vector<Cell> m_earlierCells;
    std::map<Key, Earlier> m_earlier;
    quint64 m_births = 0;
    AtlasView m_footprints;
    AtlasPass *m_heights; // a child of the parent
    AtlasSoftener m_softener;
    AtlasPass *m_sum; // a child of the parent
};

} // namespace Shadows3D
