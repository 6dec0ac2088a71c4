#pragma once

#include "atlas/atlas.h"
#include "proxies/materialtable.h"
#include "render/hiddenview.h"

namespace Shadows3D {

// One hidden view that draws the casters of many shadows, each shadow's in a cell of its own. Every proxy is an
// instance, which its vertex shader moves into the cell: see effects/atlas/cell.glsl.
class AtlasView : public QObject
{
public:
    // A proxy, and the transform from its mesh to the eye of its cell.
    struct Caster
    {
        const Extent::Part *part;
        Batches::Batch *batch; // the same for proxies with the same mesh and materials
        float fade;
        QMatrix4x4 toEye;
    };

    // `role` is one of those for an atlas. The hidden view is made in `parent` when it is first needed.
    AtlasView(QQuickItem *parent, ViewState &state, ModelProxies::Role role,
              ModelProxies::Panes panes = ModelProxies::WithGlass);

    // Returns the proxies of some parts of `content`, whose Traits must be copyable. They are valid until finish().
    std::vector<Caster> castersOf(SceneContent &content, const Selection::Parts &parts, const QMatrix4x4 &fromScene);
    // Adds a cell, and returns its index.
    int add(const QRectF &span, const std::vector<Caster> &casters);
    // Draws the cells that have been added since the last call.
    // `projection` maps from the eye to the coordinates of the cells' spans, and to depth in clip space. The atlas has
    // `density` texels for each unit of those coordinates. The view is drawn again only if something has changed.
    const Atlas &finish(const QMatrix4x4 &projection, double density = 1);

private:
    struct Member
    {
        qint64 styleRevision = -1;
        std::shared_ptr<Batches::Batch> batch; // null if the model draws nothing
    };
    // What is known of one shadow's casters.
    struct Known
    {
        QPointer<SceneContent> content;
        std::vector<Member> members; // one for each inventory entry
        bool isPlain = true; // no proxy reads a texture, a Geometry or a joint of the user's
    };

    void makeHost();
    Known &knownOf(SceneContent &content);
    void choose(Known &known, const Extent::Part &part, MaterialTable &table);

    QQuickItem *m_parent;
    ViewState &m_state;
    ModelProxies::Role m_role;
    ModelProxies::Panes m_panes;
    std::unique_ptr<HiddenView> m_host;
    MaterialPool m_materials;
    Batches m_batches;
    std::unordered_map<const SceneContent *, Known> m_known;
    QList<QRectF> m_spans;
    std::vector<std::pair<int, Caster>> m_rows; // with their cells
    std::optional<MaterialTable> m_table; // from the first choice of a frame to its end
    Atlas m_atlas;
};

} // namespace Shadows3D
