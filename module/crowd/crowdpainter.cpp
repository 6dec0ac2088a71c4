#include "crowd/crowdpainter.h"

#include "compat/instancetable.h"
#include "core/nodes.h"
#include "core/rects.h"

namespace Shadows3D {
namespace {

using namespace Qt::StringLiterals;

constexpr int vectorsInRecord = 11;
constexpr int multiply = 1; // ShadowBase.Multiply

// Something else that Qt blends, and the range in which its sorting distance lies.
struct Barrier
{
    ScreenBox area;
    float nearest;
    float farthest;
};

std::vector<Barrier> barriersIn(const SceneShadowList &list)
{
    static const Property<float> depthBias("depthBias");
    const ViewState &state = list.state();
    const ScreenBox whole(state.whole());
    // Nothing of the user's is as far as the shadows that are painted first.
    constexpr float any = 1e14F;
    std::vector<Barrier> barriers;
    if (!state.background()->inventory().nodes(Inventory::Particles).isEmpty())
        barriers.push_back({whole, -any, any});
    for (const Surroundings::Seen &seen : list.surroundings().translucentParts()) {
        if (seen.part->itemRoot || !seen.node)
            continue;
        const bool isKnown = !seen.traits->instanced && !seen.traits->skinned && depthBias.read(seen.node) == 0;
        barriers.push_back(
            {seen.traits->unbounded ? whole : seen.area, isKnown ? seen.nearest : -any, isKnown ? seen.farthest : any});
    }
    for (SceneShadow *shadow : list.measured()) {
        if (!shadow || !shadow->overlay()->node())
            continue;
        for (SceneShadow *each : shadow->followers() + QList{shadow}) {
            const float distance = each->overlay()->sorting().x() + each->overlay()->distanceFrom(state.camera());
            barriers.push_back({whole, distance, distance});
        }
    }
    return barriers;
}

} // namespace

CrowdPainter::CrowdPainter(QQuickItem *parent, ViewState &state)
    : m_parent(parent), m_state(state), m_texture(new RecordTexture(parent))
{
    m_records.setTexture(m_texture);
}

void CrowdPainter::add(const Paint &paint, std::initializer_list<QVector4D> values)
{
    const QColor &color = paint.color;
    const qsizetype first = m_vectors.size();
    m_vectors << toVector(paint.area) << paint.amountMap
              << QVector4D(color.redF(), color.greenF(), color.blueF(), color.alphaF())
              << QVector4D(QVector2D(paint.shadow->origin()), float(paint.strength * paint.shadow->effect().opacity()),
                           0);
    std::copy(values.begin(), values.end(), std::back_inserter(m_vectors));
    m_vectors.resize(first + vectorsInRecord);
    m_added.push_back({paint.shadow, paint, int(first)});
}

void CrowdPainter::poll() const
{
    for (const Site &site : m_sites)
        site.overlay.poll();
}

CrowdPainter::Site &CrowdPainter::siteIn(Object3D *root)
{
    for (Site &site : m_sites) {
        if (site.overlay.node() && site.overlay.node()->parentItem() == root)
            return site;
    }
    Site &site = m_sites.at(root == readObject(m_state.view(), "scene") ? 0 : 1);
    site.pens.clear();
    site.overlay.create(m_state.view(), root);
    site.distance = site.overlay.distanceFrom(m_state.camera());
    return site;
}

CrowdPainter::Pen &CrowdPainter::penFor(Site &site, const Paint &paint, bool isSecondDraw)
{
    const Look &look = paint.shadow->look();
    const bool underItems = paint.order.underItems && paint.shadow->rank().sceneHasItems;
    const bool hasFill = !look.fill.isNull();
    Pen *vacant = nullptr;
    for (Pen &pen : site.pens) {
        if (std::tie(pen.inputs, pen.blendMode, pen.isSecondDraw, pen.underItems, pen.hasFill)
            != std::tie(paint.inputs, look.blendMode, isSecondDraw, underItems, hasFill)) {
            continue;
        }
        if (pen.fill == look.fill)
            return pen;
        vacant = pen.fill ? vacant : &pen;
    }
    if (!vacant) {
        const QVariantMap properties{{u"parent"_s, QVariant::fromValue(site.overlay.node())},
                                     {u"hostItem"_s, QVariant::fromValue(m_parent)},
                                     {u"compositor"_s, QVariant::fromValue(m_state.compositor())},
                                     {u"records"_s, QVariant::fromValue(&m_records)},
                                     {u"amounts"_s, QVariant::fromValue(&paint.inputs->amounts)},
                                     {u"casters"_s, QVariant::fromValue(&paint.inputs->casters)},
                                     {u"others"_s, QVariant::fromValue(&paint.inputs->others)},
                                     {u"glass"_s, QVariant::fromValue(&paint.inputs->glass)},
                                     {u"colors"_s, QVariant::fromValue(&paint.inputs->colors)},
                                     {u"s3dByDepth"_s, paint.inputs->byDepth},
                                     {u"s3dBlendMode"_s, look.blendMode},
                                     {u"s3dSecondDraw"_s, isSecondDraw},
                                     {u"s3dUnderItems"_s, underItems}};
        std::unique_ptr<Object3D> material(
            qobject_cast<Object3D *>(makePrivate(m_parent, paint.inputs->material, properties)));
        vacant = &site.pens.emplace_back(
            Pen{paint.inputs, look.blendMode, isSecondDraw, underItems, hasFill, nullptr, std::move(material), {}});
    }
    vacant->fill = look.fill;
    if (hasFill)
        writeObject(vacant->material.get(), "s3dFill", look.fill);
    return *vacant;
}

std::vector<CrowdPainter::Draw> CrowdPainter::sortedDraws()
{
    std::vector<Draw> draws;
    for (const auto &[shadow, paint, record] : std::exchange(m_added, {})) {
        if (!shadow || !shadow->root())
            continue;
        Site &site = siteIn(shadow->root());
        const QVector2D sorting = Overlay::sortingFor(paint.order, shadow->rank(), site.distance);
        // Multiply takes a second draw, which paints where the background is transparent.
        for (int draw = 0; draw <= int(shadow->look().blendMode == multiply); ++draw) {
            const float bias = sorting.x() - float(2 * paint.index + draw) * sorting.y();
            draws.push_back(
                {&penFor(site, paint, draw > 0), site.distance + bias, bias, ScreenBox(paint.seen), record});
        }
    }
    std::stable_sort(draws.begin(), draws.end(), [](const Draw &a, const Draw &b) { return a.distance > b.distance; });
    return draws;
}

void CrowdPainter::finish(const SceneShadowList &list)
{
    if (Site &imported = m_sites[1];
        imported.overlay.node() && imported.overlay.node()->parentItem() != readObject(m_state.view(), "importScene")) {
        imported.pens.clear();
        imported.overlay.destroy();
    }
    for (Site &site : m_sites)
        site.distance = site.overlay.distanceFrom(m_state.camera());
    const std::vector<Draw> draws = sortedDraws();
    m_isPainting = !draws.empty();
    const std::vector<Barrier> barriers = draws.size() > 1 ? barriersIn(list) : std::vector<Barrier>();

    std::vector<Run> runs;
    QHash<const Pen *, size_t> lastRuns;
    const auto mayJoin = [&](const Draw &draw, size_t run) {
        const float from = runs[run].front()->distance;
        const auto isBetween = [&](const Barrier &barrier) {
            return barrier.area.overlaps(draw.area) && barrier.nearest <= from && barrier.farthest >= draw.distance;
        };
        const auto overlaps = [&](const Run &later) {
            return std::any_of(later.begin(), later.end(),
                               [&](const Draw *each) { return each->area.overlaps(draw.area); });
        };
        return std::none_of(barriers.begin(), barriers.end(), isBetween)
            && std::none_of(runs.begin() + std::ptrdiff_t(run) + 1, runs.end(), overlaps);
    };
    for (const Draw &draw : draws) {
        if (!lastRuns.contains(draw.pen) || !mayJoin(draw, lastRuns.value(draw.pen))) {
            lastRuns.insert(draw.pen, runs.size());
            runs.emplace_back();
        }
        runs[lastRuns.value(draw.pen)].push_back(&draw);
    }

    const bool changed = m_texture->setVectors(std::exchange(m_vectors, {}), m_state);
    for (Site &site : m_sites) {
        for (Pen &pen : site.pens)
            drawRuns(site, pen, runs);
        if (changed && site.overlay.node() && m_state.jitters())
            site.overlay.nudge();
    }
    if (changed)
        m_state.repairs().redrawView();
}

void CrowdPainter::drawRuns(Site &site, Pen &pen, const std::vector<Run> &runs) const
{
    pen.material->setProperty("s3dByDepth", pen.inputs->byDepth);
    size_t used = 0;
    for (const Run &run : runs) {
        if (run.front()->pen != &pen)
            continue;
        if (used == pen.meshes.size()) {
            pen.meshes.emplace_back(
                qobject_cast<Object3D *>(makePrivate(m_parent, "OverlayCube",
                                                     {{u"parent"_s, QVariant::fromValue(site.overlay.node())},
                                                      {u"material"_s, QVariant::fromValue(pen.material.get())}})));
        }
        Object3D *mesh = pen.meshes[used++].get();
        QByteArray rows;
        for (const Draw *draw : run)
            InstanceTable::append(rows, {}, {1, 1, 1, 1}, {float(draw->record), 0, 0, 0});
        InstanceTable::of(mesh)->setRows(rows);
        // Qt adds the signed square of depthBias to the sorting distance.
        mesh->setProperty("depthBias", std::copysign(std::sqrt(std::abs(run.front()->bias)), run.front()->bias));
    }
    for (size_t i = 0; i < pen.meshes.size(); ++i)
        pen.meshes[i]->setProperty("shown", i < used);
}

} // namespace Shadows3D
