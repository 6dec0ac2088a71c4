#include "crowd/outlinecrowd.h"

#include "core/rects.h"

#include <QtMath>

namespace Shadows3D {
namespace {

// How far from an edge the passes must cover.
double marginFor(float radius)
{
    return std::ceil(radius + 1.5);
}

// The distances between two normals at which a crease's line starts and is full.
QVector2D creaseFor(double angle)
{
    const auto chord = [](double degrees) { return float(2 * std::sin(qDegreesToRadians(degrees / 2))); };
    return angle < 178 ? QVector2D(chord(angle + 0.3), chord(angle + 1)) : QVector2D(5, 6);
}

// The parts of the background that are these casters.
Selection::Parts ownParts(const CasterSet &casters)
{
    QSet<const Object3D *> models;
    for (const Extent::Part *part : casters.parts())
        models.insert(casters.content().nodeOf(*part));
    Selection::Parts parts;
    for (const Surroundings::Seen &seen : casters.surroundings().parts()) {
        if (models.contains(seen.node))
            parts.push_back(seen.part);
    }
    return parts;
}

} // namespace

OutlineCrowd::OutlineCrowd(QQuickItem *parent, ViewState &state, ModelProxies::Panes panes)
    : Crowd(parent, state, "InkCrowd"), m_parent(parent),
      m_lens(makePrivate(parent, "Lens", {{QStringLiteral("viewState"), QVariant::fromValue(&state)}})),
      m_surfaces(parent, state, ModelProxies::AtlasSurfaces, panes),
      m_glass(parent, state, "GlassView", inputs().glass), m_colors(parent, state, "ColorsView", inputs().colors),
      m_edges(new AtlasPass(parent, QStringLiteral("inkedges"))),
      m_weighed(new AtlasPass(parent, QStringLiteral("inkweight"))),
      m_smoothed(new AtlasPass(parent, QStringLiteral("inksmooth"))),
      m_rows(new AtlasPass(parent, QStringLiteral("inksearch"))),
      m_columns(new AtlasPass(parent, QStringLiteral("inksearch"))),
      m_lines(new AtlasPass(parent, QStringLiteral("inkamount")))
{
}

OutlineCrowd &OutlineCrowd::crowdFor(ModelProxies::Panes panes)
{
    if (panes == ModelProxies::WithGlass)
        return *this;
    std::unique_ptr<OutlineCrowd> &crowd = m_apart[panes];
    if (!crowd)
        crowd = std::make_unique<OutlineCrowd>(m_parent, state(), panes);
    return *crowd;
}

bool OutlineCrowd::add(SceneShadow &shadow)
{
    const QList<InkGroup> groups = InkGroup::of(CasterSet(shadow), shadow.look().silhouetteOnly);
    for (const InkGroup &group : groups) {
        if (crowdFor(group.panes).take(shadow, group))
            continue;
        for (const auto &[panes, crowd] : m_apart)
            crowd->m_outlines.removeIf([&](const Outline &outline) { return outline.shadow == &shadow; });
        return false;
    }
    return true;
}

bool OutlineCrowd::take(SceneShadow &shadow, const InkGroup &group)
{
    // A width in scene units may reach the limit of 64 px as the camera comes closer.
    const auto radius =
        float(std::min(shadow.look().width * pixelsPerUnit(shadow), 64.0) * state().densities().height() / 2);
    const QRectF crop = radius > 0 ? group.casters.cropIn(grown(state().whole(), marginFor(radius) + 2)) : QRectF();
    if (crop.isEmpty())
        return true;
    const QSizeF supersampled = crop.size() * read<double>(m_lens.get(), "inkDensity");
    if (!budget().take({supersampled.expandedTo(grown(crop, marginFor(radius) + 3 * std::sqrt(radius)).size())}))
        return false;
    m_outlines.append({&shadow, group, crop, radius});
    return true;
}

// Each outline has the same index in every atlas.
const Atlas &OutlineCrowd::findEdges(const Atlas &surfaces, const QList<Outline> &outlines)
{
    const auto axis = read<QVector4D>(m_lens.get(), "axis");
    const QVector4D lens(read<QVector2D>(m_lens.get(), "focalLengths"), axis.x(), axis.y());
    const auto perspective = read<float>(m_lens.get(), "perspective");
    m_edges->begin(surfaces);
    for (int i = 0; i < outlines.size(); ++i) {
        const Look &look = outlines[i].shadow->look();
        m_edges->add(
            i, outlines[i].crop, {1, 1},
            {lens, {creaseFor(look.creaseAngle), perspective, axis.w()}, {float(look.silhouetteOnly), 0, 0, 0}});
    }
    m_weighed->begin(m_edges->finish(state(), true));
    for (int i = 0; i < outlines.size(); ++i)
        m_weighed->add(i, outlines[i].crop, {1, 1}, {{axis.w(), outlines[i].radius, 0, 0}});
    m_smoothed->begin(m_weighed->finish(state(), true));
    for (int i = 0; i < outlines.size(); ++i)
        m_smoothed->add(i, outlines[i].crop, {1, 1}, {{float(surfaces.cell(i).texel.width()), axis.w(), 0, 0}});
    return m_smoothed->finish(state());
}

const Atlas &OutlineCrowd::drawLines(const Atlas &edges, const QList<Outline> &outlines)
{
    // A line that is wider than the taps of inkamount.frag reach needs the distance transform, on a coarser grid. The
    // other lines then search no distance, which copies them.
    const auto isWide = [](const Outline &outline) { return outline.radius > 1.01F; };
    const auto cellOf = [](const Outline &outline) { return std::floor(std::sqrt(std::max(outline.radius, 1.F))); };
    const bool searches = std::any_of(outlines.begin(), outlines.end(), isWide);
    const Atlas *last = &edges;
    for (AtlasPass *pass : searches ? QList{m_rows, m_columns} : QList<AtlasPass *>()) {
        pass->begin(*last);
        const bool alongRows = pass == m_rows;
        for (int i = 0; i < outlines.size(); ++i) {
            const Outline &outline = outlines[i];
            const double cell = cellOf(outline);
            // The taps of inkamount.frag reach two cells past the line.
            const QRectF covered = grown(outline.crop, marginFor(outline.radius) + 2 * cell);
            const QPointF corner(std::floor(covered.x() / cell) * cell, std::floor(covered.y() / cell) * cell);
            pass->add(i, {corner, covered.bottomRight()}, {cell, alongRows ? 1 : cell},
                      {{float(alongRows), float(!alongRows), isWide(outline) ? outline.radius + float(cell) : 0, 0}});
        }
        last = &pass->finish(state(), true);
    }

    m_lines->begin(*last);
    for (int i = 0; i < outlines.size(); ++i) {
        const Outline &outline = outlines[i];
        m_lines->add(i, grown(outline.crop, std::ceil(outline.radius)), {1, 1},
                     {{outline.radius, cellOf(outline), 0, 0}});
    }
    m_hasFloats = m_hasFloats || searches;
    return m_lines->finish(state(), m_hasFloats);
}

void OutlineCrowd::paint(CrowdPainter &painter, const Outline &outline, const Atlas &surfaces, const Atlas &lines,
                         int index)
{
    const QRectF area = lines.cell(index).span & state().whole();
    if (area.isEmpty())
        return;
    const Look &look = outline.shadow->look();
    const QColor &hidden = look.hiddenColor;
    const InkDepth depth(outline.group, area, hidden.alpha() > 0);
    const bool atGlass = !depth.glass.empty();
    requestOthers(depth.inFront, grown(area, 2));
    m_glass.request(depth.glass, area);
    if (look.tint > 0)
        m_colors.request(ownParts(outline.group.casters), outline.crop);
    inputs().byDepth = inputs().byDepth || !depth.unoccluded || atGlass;
    for (int behindGlass = 0; behindGlass <= int(atGlass); ++behindGlass) {
        painter.add({outline.shadow, &inputs(), area, behindGlass > 0 ? depth.beforeGlass : depth.order, 0, look.color,
                     1, area, lines.map(index)},
                    {surfaces.map(index),
                     surfaces.bounds(index),
                     {hidden.redF(), hidden.greenF(), hidden.blueF(), hidden.alphaF()},
                     {float(depth.unoccluded), float(atGlass), float(behindGlass), look.tint}});
    }
}

void OutlineCrowd::plan(CrowdPainter &painter)
{
    const QList<Outline> outlines = std::exchange(m_outlines, {});
    for (const Outline &outline : outlines)
        addSeen(m_surfaces, outline.crop, outline.group.casters);
    const Atlas &surfaces =
        m_surfaces.finish(state().camera().texelProjection(), read<double>(m_lens.get(), "inkDensity"));
    if (!outlines.isEmpty()) {
        const Atlas &lines = drawLines(findEdges(surfaces, outlines), outlines);
        inputs().amounts.setTexture(lines.texture());
        inputs().casters.setTexture(surfaces.texture());
        for (int i = 0; i < outlines.size(); ++i)
            paint(painter, outlines[i], surfaces, lines, i);
    }
    m_glass.fit();
    m_colors.fit();
    for (const auto &[panes, crowd] : m_apart)
        crowd->finish(painter);
}

} // namespace Shadows3D
