#include "atlas/atlasview.h"

#include "compat/instancetable.h"
#include "compat/models.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

QByteArray kindOf(ModelProxies::Role role)
{
    switch (role) {
    case ModelProxies::AtlasSilhouette:
        return "silhouette";
    case ModelProxies::AtlasDepth:
        return "depth";
    case ModelProxies::AtlasFootprint:
        return "footprint";
    default:
        return "surfaces";
    }
}

} // namespace

AtlasView::AtlasView(QQuickItem *parent, ViewState &state, ModelProxies::Role role, ModelProxies::Panes panes)
    : m_parent(parent), m_state(state), m_role(role), m_panes(panes)
{
}

void AtlasView::makeHost()
{
    const QByteArray kind = "kind: '" + kindOf(m_role) + "'";
    const bool smooth = m_role == ModelProxies::AtlasSilhouette || m_role == ModelProxies::AtlasFootprint;
    const bool floats = m_role == ModelProxies::AtlasFootprint || m_role == ModelProxies::AtlasSurfaces;
    m_host.reset(
        qobject_cast<HiddenView *>(makePrivate(m_parent, "AtlasHost",
                                               {{QStringLiteral("viewState"), QVariant::fromValue(&m_state)},
                                                {QStringLiteral("parent"), QVariant::fromValue(m_parent)},
                                                {QStringLiteral("hasFloats"), floats}},
                                               kind + (smooth ? "; antialiasingMode: SceneEnvironment.MSAA" : ""))));
    QQmlEngine *engine = qmlEngine(m_parent);
    QQmlComponent *alpha = m_role == ModelProxies::AtlasSurfaces ? componentOf(engine, "AtlasInk", {}, true)
                                                                 : componentOf(engine, "AtlasAlpha", kind, true);
    m_materials.setUp({{nullptr, componentOf(engine, "BlankMaterial", {}, true),
                        componentOf(engine, "AtlasSolid", kind, true), alpha},
                       nullptr,
                       SpareParts::of(m_host->view()),
                       QString::number(m_role),
                       nullptr});
}

AtlasView::Known &AtlasView::knownOf(SceneContent &content)
{
    Known &known = m_known[&content];
    if (!known.content) {
        known = {&content, {}, true};
        connect(&content.inventory(), &Inventory::repainted, this, [this, &known] {
            if (!known.isPlain)
                m_host->redraw();
        });
    }
    known.members.resize(content.inventory().entries().size());
    return known;
}

void AtlasView::choose(Known &known, const Extent::Part &part, MaterialTable &table)
{
    Object3D *model = known.content->nodeOf(part);
    const MaterialTable::Choice choice = table.choose(model, Inherited::at(model, known.content->inventory()), false);
    known.members.at(part.entry).batch =
        choice.materials.isEmpty() ? nullptr : m_batches.batchFor(model, choice.materials);
    known.isPlain = known.isPlain && choice.isPlain && SpareParts::isPlain(model) && !readObject(model, "geometry");
}

std::vector<AtlasView::Caster> AtlasView::castersOf(SceneContent &content, const Selection::Parts &parts,
                                                    const QMatrix4x4 &fromScene)
{
    if (!m_host)
        makeHost();
    Known &known = knownOf(content);
    std::vector<Caster> casters;
    for (const Extent::Part *part : parts) {
        // A skinned mesh has a part for each joint, and Qt poses it in the scene's space.
        if (!content.nodeOf(*part) || (!casters.empty() && casters.back().part->entry == part->entry))
            continue;
        Member &member = known.members.at(part->entry);
        if (assign(member.styleRevision, content.inventory().styleRevisionOf(part->entry)))
            choose(known, *part,
                   m_table ? *m_table : m_table.emplace(m_role, m_materials, nullptr, Classifier(true), m_panes));
        const Traits &traits = content.traitsOf(*part);
        if (member.batch)
            casters.push_back(
                {part, member.batch.get(), traits.opacity, traits.skinned ? fromScene : fromScene * part->transform});
    }
    return casters;
}

int AtlasView::add(const QRectF &span, const std::vector<Caster> &casters)
{
    const int cell = int(m_spans.size());
    m_spans.append(span);
    for (const Caster &caster : casters)
        m_rows.emplace_back(cell, caster);
    return cell;
}

const Atlas &AtlasView::finish(const QMatrix4x4 &projection, double density)
{
    m_atlas.clear();
    if (!m_host)
        return m_atlas;
    for (const QRectF &span : std::exchange(m_spans, {}))
        m_atlas.add(span, {1 / density, 1 / density});
    m_atlas.pack(m_state);
    m_atlas.setTexture(m_host->output()->texture(), m_host->output()->isFlipped());

    // Clip space has y up, and puts the origin of the spans' coordinates at the middle of the atlas.
    const QVector2D perTexel(2.F / float(m_atlas.size().width()), -2.F / float(m_atlas.size().height()));
    const auto inClipSpace = [&](QPointF texel) { return QVector2D(texel) * perTexel + QVector2D(-1, 1); };
    for (const auto &[index, row] : std::exchange(m_rows, {})) {
        const Atlas::Cell &cell = m_atlas.cell(index);
        const QRectF place = cell.place;
        const QVector2D least = inClipSpace(place.bottomLeft());
        const QVector2D greatest = inClipSpace(place.topRight());
        InstanceTable::append(row.batch->rows, row.toEye,
                              {inClipSpace(place.topLeft() - cell.span.topLeft() * density), row.fade, 1},
                              {least.x(), least.y(), greatest.x(), greatest.y()});
    }
    for (auto it = m_known.begin(); it != m_known.end();)
        it = it->second.content ? std::next(it) : m_known.erase(it);
    m_batches.flush(m_host->view());
    m_table.reset();
    m_materials.dropOrphans();

    QMatrix4x4 toClip;
    toClip.scale(perTexel.x() * float(density), perTexel.y() * float(density), 1);
    if (!m_atlas.cells().isEmpty())
        m_host->setProperty("toClip", toClip * projection);
    m_host->setArea(m_atlas.cells().isEmpty() ? QRectF() : QRectF({}, m_atlas.size()));
    return m_atlas;
}

} // namespace Shadows3D
