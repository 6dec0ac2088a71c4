#include "atlas/atlasfilters.h"

#include "core/rects.h"

#include <cmath>
#include <numeric>

namespace Shadows3D {
namespace {

// The rings that add up to a disc.
struct Rings
{
    explicit Rings(double growth) : total(std::abs(growth)) { }

    [[nodiscard]] double reached(int ring) const
    {
        const double share = double(std::min(ring, count - 1)) / std::max(count - 1, 1);
        return ring < 0 || count == 0 ? 0 : first + std::round((first + 0.5) * std::pow(widening, share) - 0.5 - first);
    }

    double total;
    double first = total - std::max(0.0, std::ceil(total - 1.5));
    double widening = (total + 0.5) / (first + 0.5);
    int count = total > 0 ? 1 + int(std::ceil(std::log(widening) / std::log(2.34))) : 0;
};

// The size of a texel of the blurred result.
double texelOf(const Softening &job)
{
    return std::exp2(std::max(0.0, std::floor(std::log2(std::max(job.sigma, 1.0) / job.leastSigma))));
}

template <typename Count>
int mostOf(const QList<Softening> &jobs, Count count)
{
    return std::accumulate(jobs.begin(), jobs.end(), 0,
                           [&](int most, auto &job) { return std::max(most, count(job)); });
}

} // namespace

double Softening::margin() const
{
    return std::max(growth, 0.0) * 1.1 + (growth > 0 ? 8 : 0) + (sigma > 0 ? 20 : 0);
}

const Atlas &AtlasSoftener::run(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid)
{
    return blur(shrink(spread(source, jobs, grid), jobs, grid), jobs, grid);
}

AtlasPass &AtlasSoftener::begin(const QString &shader, int index, const Atlas &source)
{
    AtlasPass *&pass = m_passes[{shader, index}];
    if (!pass)
        pass = new AtlasPass(m_parent, shader);
    pass->begin(source);
    return *pass;
}

const Atlas &AtlasSoftener::spread(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid)
{
    const Atlas *last = &source;
    for (int ring = 0, count = mostOf(jobs, [](auto &job) { return Rings(job.growth).count; }); ring < count; ++ring) {
        AtlasPass &pass = begin(QStringLiteral("spread"), ring, *last);
        for (Softening &job : jobs) {
            const Rings rings(job.growth);
            const double inner = rings.reached(ring - 1);
            const double outer = rings.reached(ring);
            const double radius = outer - inner;
            const double pairs = ring < rings.count
                ? 2 * std::max(4.0, inner > 0 ? std::ceil(2 * std::sqrt(radius * outer / inner)) : 0)
                : 0;
            const double turn = M_PI / std::max(pairs, 1.0);
            const double core = ring == 0 ? std::min(outer, 1.0) : 0;
            const double rim = job.growth > 0 ? std::ceil(radius + core * 0.2) : 0;
            job.cell = pass.add(job.cell, grown(last->cell(job.cell).span, rim), {1, 1},
                                {{float(std::cos(turn)), float(std::sin(turn)), float(radius), float(core)},
                                 {job.growth < 0 ? -1.F : 1.F, float(pairs), 0, 0}});
        }
        last = &pass.finish(grid);
    }
    return *last;
}

const Atlas &AtlasSoftener::shrink(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid)
{
    const auto passesOf = [](const Softening &job) { return int(std::ceil(std::log2(texelOf(job)) / 3)); };
    const Atlas *last = &source;
    for (int index = 0, count = mostOf(jobs, passesOf); index < count; ++index) {
        AtlasPass &pass = begin(QStringLiteral("shrink"), index, *last);
        for (Softening &job : jobs) {
            const Atlas::Cell &cell = last->cell(job.cell);
            const double factor = std::min(texelOf(job) / cell.texel.width(), 8.0);
            const double texel = cell.texel.width() * factor;
            // A grid that is fixed to the view keeps the result independent of the cell's position.
            const QRectF inTexels(cell.span.topLeft() / texel, cell.span.size() / texel);
            const QRectF snapped = grown(inTexels.toAlignedRect(), factor > 1 ? 1 : 0);
            job.cell = pass.add(job.cell, {snapped.topLeft() * texel, snapped.size() * texel}, {texel, texel},
                                {{float(cell.texel.width()), float(factor), 0, 0}});
        }
        last = &pass.finish(grid);
    }
    return *last;
}

const Atlas &AtlasSoftener::blur(const Atlas &source, QList<Softening> &jobs, const TexelGrid &grid)
{
    const Atlas *last = &source;
    for (int axis = 0, count = mostOf(jobs, [](auto &job) { return job.sigma > 0 ? 2 : 0; }); axis < count; ++axis) {
        AtlasPass &pass = begin(QStringLiteral("gaussian"), axis, *last);
        for (Softening &job : jobs) {
            const double texel = texelOf(job);
            const double variance = std::pow(job.sigma / texel, 2) + (texel > 1 ? -1.0 / 3 : 1.0 / 12);
            const double pairs =
                job.sigma > 0 ? std::max(1.0, std::ceil(job.cutoff / 2 * std::sqrt(variance) - 0.1)) : 0;
            const QPointF stride = axis == 0 ? QPointF(texel, 0) : QPointF(0, texel);
            const QPointF margin = 2 * pairs * stride;
            job.cell =
                pass.add(job.cell, last->cell(job.cell).span.adjusted(-margin.x(), -margin.y(), margin.x(), margin.y()),
                         {texel, texel}, {{QVector2D(stride), float(std::exp(-0.5 / variance)), float(pairs)}});
        }
        last = &pass.finish(grid);
    }
    return *last;
}

} // namespace Shadows3D
