#include "crowd/dropcrowd.h"

#include "core/rects.h"
#include "core/report.h"

namespace Shadows3D {
namespace {

// The area that a paint covers, before its offset.
QRectF reachOf(const Softening &softening, const QRectF &crop)
{
    return grown(crop, 3.2 * softening.sigma + std::max(softening.growth, 0.0) + 0.5);
}

} // namespace

DropCrowd::DropCrowd(QQuickItem *parent, ViewState &state)
    : Crowd(parent, state, "BehindCrowd"), m_silhouettes(parent, state, ModelProxies::AtlasSilhouette),
      m_depths(parent, state, ModelProxies::AtlasDepth), m_softener(parent)
{
}

// The ranges are those of CheckedSoftening.qml.
QList<DropCrowd::Paint> DropCrowd::paintsOf(SceneShadow &shadow) const
{
    using namespace Qt::StringLiterals;
    const double unit = pixelsPerUnit(shadow);
    const auto checked = [&](const QString &name, double value, double minimum, double maximum, double fallback) {
        return Report::limited(shadow.effect().owner(), name, unit > 0 ? value * unit : 0, minimum, maximum,
                               std::min(fallback * unit, maximum));
    };
    const QSizeF densities = state().densities();
    const double density = std::sqrt(densities.width() * densities.height());
    QList<Paint> paints;
    for (const Look::Paint &paint : shadow.look().paints) {
        paints.append({{checked(u"horizontalOffset"_s, paint.offset.x(), -2048, 2048, 0) * densities.width(),
                        checked(u"verticalOffset"_s, paint.offset.y(), -2048, 2048, 4) * densities.height()},
                       {0, checked(u"blur"_s, paint.blur, 0, 512, 4) / 2 * density,
                        checked(u"spread"_s, paint.spread, -256, 256, 0) * density, paint.faint ? 1.5 : 2.5,
                        paint.faint ? 2.5 : 3},
                       paint.color,
                       paint.strength});
    }
    return paints;
}

bool DropCrowd::add(SceneShadow &shadow)
{
    // Opaque casters that are shown hide what is behind them anyway.
    const SceneContent &content = *shadow.content();
    const auto showsThrough = [&](const Extent::Part &part) { return content.traitsOf(part).translucent; };
    const QList<Extent::Part> &parts = content.extent().parts();
    if (shadow.look().onlyOutside
        && (content.inventory().hasCastings() || std::any_of(parts.begin(), parts.end(), showsThrough)))
        return false;

    const QList<Paint> paints = paintsOf(shadow);
    QRectF sourceRect;
    for (const Paint &paint : paints) {
        const double reach = 3.5 * paint.softening.sigma + std::abs(paint.softening.growth);
        sourceRect |= paint.strength > 0 ? grown(state().whole().translated(-paint.offset), reach + 3) : QRectF();
    }

    QList<Group> groups;
    QList<QSizeF> sizes;
    for (const CasterSet &casters : CasterSet(shadow).apart()) {
        const QRectF crop = casters.cropIn(sourceRect);
        if (crop.isEmpty())
            continue;
        groups.append({&shadow, casters, crop, paints});
        for (const Paint &paint : paints)
            sizes.append(grown(crop, paint.softening.margin()).size());
    }
    if (!budget().take(sizes))
        return false;
    m_groups += groups;
    return true;
}

void DropCrowd::plan(CrowdPainter &painter)
{
    struct Planned
    {
        const Group *group;
        DropDepth depth;
        int depthCell;
    };
    const QList<Group> groups = std::exchange(m_groups, {});
    std::vector<Planned> planned;
    QList<Softening> jobs;
    for (const Group &group : groups) {
        QRectF painted;
        for (const Paint &paint : group.paints)
            painted |= reachOf(paint.softening, group.crop).translated(paint.offset) & state().whole();
        if (painted.isEmpty())
            continue;
        const int cell = addSeen(m_silhouettes, group.crop, group.casters);
        const DropDepth depth(group.casters, painted, false);
        const QRectF underShadow = (grown(painted, 2) & group.crop).toAlignedRect();
        const bool hasDepth = depth.needsCastersDepth && !underShadow.isEmpty();
        planned.push_back({&group, depth, hasDepth ? addSeen(m_depths, underShadow, group.casters) : -1});
        inputs().byDepth = inputs().byDepth || hasDepth;
        for (const Paint &paint : group.paints)
            jobs.emplace_back(paint.softening).cell = cell;
    }
    const Atlas &silhouettes = m_silhouettes.finish(state().camera().texelProjection());
    const Atlas &depths = m_depths.finish(state().camera().texelProjection());
    if (planned.empty())
        return;
    const Atlas &amounts = m_softener.run(silhouettes, jobs, state());
    inputs().amounts.setTexture(amounts.texture());
    inputs().casters.setTexture(depths.texture());

    auto job = jobs.cbegin();
    for (const auto &[group, depth, depthCell] : planned) {
        for (int index = 0; index < group->paints.size(); ++index, ++job) {
            const Paint &paint = group->paints[index];
            const Atlas::Cell &cell = amounts.cell(job->cell);
            const QRectF area = (reachOf(*job, group->crop) & cell.span).translated(paint.offset) & state().whole();
            QVector4D map = amounts.map(job->cell);
            map -= QVector4D(0, 0, map.x() * float(paint.offset.x()), map.y() * float(paint.offset.y()));
            if (area.isEmpty())
                continue;
            // Without a cell, every coordinate is -1, which lies outside the bounds.
            painter.add({group->shadow, &inputs(), area, depth.order, index, paint.color, paint.strength, area, map},
                        {depth.planes.column(0), depth.planes.column(1), depth.planes.column(2), depth.planes.column(3),
                         QVector4D(depth.depths), depthCell < 0 ? QVector4D(0, 0, -1, -1) : depths.map(depthCell),
                         depthCell < 0 ? QVector4D() : depths.bounds(depthCell)});
        }
    }
}

} // namespace Shadows3D
