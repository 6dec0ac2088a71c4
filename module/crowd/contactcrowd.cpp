#include "crowd/contactcrowd.h"

#include "core/rects.h"

#include <numeric>

namespace Shadows3D {

ContactCrowd::ContactCrowd(QQuickItem *parent, ViewState &state)
    : Crowd(parent, state, "GroundCrowd"), m_footprints(parent, state, ModelProxies::AtlasFootprint),
      m_heights(new AtlasPass(parent, QStringLiteral("heights"))), m_softener(parent),
      m_sum(new AtlasPass(parent, QStringLiteral("contact")))
{
}

// A texel need be no finer than a pixel where the footprint is nearest to the camera. That size follows the camera in
// steps, and lags, so that it seldom changes.
float ContactCrowd::leastTexelFor(const Footprint &footprint, const Earlier *earlier) const
{
    float pixel = Box::infinity;
    for (const unsigned index : {0U, 1U, 4U, 5U}) {
        const QVector3D corner = footprint.bounds.corner(index) * QVector3D(1, 0, 1);
        const float scale = state().camera().scaleAt(footprint.toScene.map(corner));
        pixel = std::min(pixel, scale > 0 ? 1 / scale : 0);
    }
    const bool keeps = earlier && earlier->leastTexel <= 1.25F * pixel && earlier->leastTexel >= 0.35F * pixel;
    return keeps ? earlier->leastTexel : std::exp2(std::floor(2 * std::log2(pixel)) / 2);
}

std::optional<size_t> ContactCrowd::cellFor(ContactCell wanted, const Earlier *earlier)
{
    for (size_t i = 0; i < m_cells.size(); ++i) {
        if (m_cells[i].fit.serves(wanted))
            return i;
    }
    // The blur of a band adds at most 14 texels on each side, since a wider one is shrunk first.
    const QSizeF band = grown(wanted.span, wanted.sigma + 14).size();
    if (!budget().take({band, band, band, band.expandedTo(wanted.spread().size())}))
        return {};
    const Cell *kept = earlier ? &m_earlierCells.at(earlier->cell) : nullptr;
    const bool isKept = kept && kept->fit.serves(wanted);
    if (isKept)
        wanted.copyNumbers(kept->fit);
    m_cells.push_back({std::move(wanted), isKept ? kept->birth : ++m_births});
    return m_cells.size() - 1;
}

bool ContactCrowd::add(SceneShadow &shadow)
{
    QList<Member> members;
    for (const Footprint &footprint : Footprint::of(CasterSet(shadow), shadow.look().range, shadow.look().softness)) {
        if (footprint.seen.isEmpty())
            continue;
        const auto found = m_earlier.find({&shadow, footprint.casters.parts().front()->entry});
        const Earlier *earlier = found == m_earlier.end() ? nullptr : &found->second;
        const float leastTexel = leastTexelFor(footprint, earlier);
        const std::optional<size_t> cell = cellFor({footprint, leastTexel, m_footprints}, earlier);
        if (!cell)
            return false;
        members.append({&shadow, footprint, leastTexel, *cell});
    }
    m_members += members;
    return true;
}

// Each cell has the same index in the atlas of footprints and in the result.
const Atlas &ContactCrowd::filter(const Atlas &footprints, const std::vector<const ContactCell *> &cells)
{
    QList<Softening> jobs;
    m_heights->begin(footprints);
    for (int i = 0; i < int(cells.size()); ++i) {
        const ContactCell &cell = *cells[i];
        m_heights->add(i, grown(cell.span, std::ceil(cell.sigma)), {1, 1},
                       {ContactCell::bands, {cell.heights, cell.sigma, 0}});
        for (int band = 0; band < 4; ++band)
            jobs.append({i, cell.sigmaOf(band), 0, 1.5, 3});
    }
    const Atlas &blurred = m_softener.run(m_heights->finish(state()), jobs, state());

    m_sum->begin(blurred);
    for (int i = 0; i < int(cells.size()); ++i) {
        const auto cellOf = [&](int band) { return jobs.at(4 * i + band).cell; };
        m_sum->add(cellOf(0), cells[i]->spread(), {1, 1},
                   {blurred.map(cellOf(1)), blurred.bounds(cellOf(1)), blurred.map(cellOf(2)),
                    blurred.bounds(cellOf(2)), blurred.map(cellOf(3)), blurred.bounds(cellOf(3))});
    }
    return m_sum->finish(state());
}

void ContactCrowd::plan(CrowdPainter &painter)
{
    QList<Member> members = std::exchange(m_members, {});
    m_earlierCells = std::exchange(m_cells, {});
    m_earlier.clear();
    QSet<const Object3D *> standing;
    for (const Member &member : std::as_const(members)) {
        const CasterSet &casters = member.footprint.casters;
        m_earlier[{member.shadow, casters.parts().front()->entry}] = {member.leastTexel, member.cell};
        for (const Extent::Part *part : casters.parts())
            standing.insert(casters.content().nodeOf(*part));
    }

    std::vector<size_t> byBirth(m_earlierCells.size());
    std::iota(byBirth.begin(), byBirth.end(), 0);
    std::sort(byBirth.begin(), byBirth.end(),
              [this](size_t a, size_t b) { return m_earlierCells[a].birth < m_earlierCells[b].birth; });
    std::vector<const ContactCell *> cells;
    std::vector<int> inAtlas(byBirth.size());
    for (const size_t index : byBirth) {
        const ContactCell *cell = cells.emplace_back(&m_earlierCells[index].fit);
        inAtlas[index] = m_footprints.add(cell->span, cell->casters);
    }
    QMatrix4x4 projection;
    projection.scale(1, -1, -1);
    const Atlas &footprints = m_footprints.finish(projection);
    if (members.isEmpty())
        return;
    const Atlas &amounts = filter(footprints, cells);
    inputs().amounts.setTexture(amounts.texture());

    // All shadows share one view of their grounds, which may therefore show a shadow its own casters.
    QSet<const Object3D *> catching;
    for (Member &member : members) {
        const Selection::Parts grounds = member.footprint.grounds(standing);
        requestOthers(grounds, grown(member.footprint.seen, 2));
        member.hasGrounds = !grounds.empty();
        for (const Extent::Part *part : grounds)
            catching.insert(state().background()->nodeOf(*part));
    }

    for (const auto &[shadow, footprint, leastTexel, index, hasGrounds] : std::as_const(members)) {
        const int cell = inAtlas[index];
        const float texel = cells[cell]->texel;
        const float slab = hasGrounds ? footprint.slabAmong(catching) : 0;
        // The plane's quad must also lie behind the raised parts of the shadow, as a low camera sees them.
        const QRectF area = grown(amounts.cell(cell).span, 3 * slab / texel);
        const QMatrix4x4 &toScene = footprint.toScene;
        painter.add(
            {shadow, &inputs(), footprint.seen, footprint.order(), 0, shadow->look().color, 1, area, amounts.map(cell)},
            {toScene.column(0) * texel,
             toScene.column(2) * -texel,
             toScene.column(1),
             toScene.column(3),
             {footprint.ground.column(3).toVector3D(), slab},
             footprint.ground.column(0),
             amounts.bounds(cell)});
    }
}

} // namespace Shadows3D
