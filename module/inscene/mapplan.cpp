#include "inscene/mapplan.h"

#include "core/crop.h"
#include "core/rects.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace Shadows3D {
namespace {

constexpr int maximumCascades = 4;
// A shadow's edge is within half a texel of its true position.
constexpr double pixelsPerTexel = 1.2;
constexpr double pixelsPerCascadeTexel = 1.6;
// A tile's border, and the grid that the tile's corner snaps to, in texels.
constexpr int rim = 4;
constexpr int grid = 16;

bool fits(const FaceView::Need &need, int longest)
{
    return need.area.width() / need.pixel.width() <= longest * pixelsPerCascadeTexel
        && need.area.height() / need.pixel.height() <= longest * pixelsPerCascadeTexel;
}

// Merges neighbouring octaves of camera distance into one cascade for as long as one tile can hold them.
std::vector<FaceView::Need> cascadesOf(const FaceView &view, int longest)
{
    std::vector<FaceView::Need> cascades;
    for (const auto &[band, need] : view.needs()) {
        FaceView::Need joined = cascades.empty() ? need : cascades.back();
        joined.include(need);
        if (!cascades.empty() && (fits(joined, longest) || cascades.size() == maximumCascades))
            cascades.back() = joined;
        else
            cascades.push_back(need);
    }
    return cascades;
}

struct TileSide
{
    double texel;
    int start;
    int length;
};

TileSide fittedSide(double start, double length, double wanted, const TileSide &earlier, double ratio, int longest)
{
    const double grain = 32 * ratio;
    const double finest = length / (longest - grain - grid - 2 * rim);
    double texel = earlier.texel;
    if (texel < finest || texel < std::max(wanted, finest) / 1.7 || texel > std::max(wanted * 1.25, finest * 1.6))
        texel = std::exp2(std::max(std::round(2 * std::log2(wanted)), std::ceil(2 * std::log2(finest))) / 2);
    const int needed = int(std::lround(std::ceil((length / texel + grid + 2 * rim) / grain) * grain));
    const bool serves = earlier.length >= needed && earlier.length <= std::min(longest, needed * 9 / 8 + 64)
        && std::fmod(earlier.length, grain) == 0;
    const double first = std::clamp(std::floor((start / texel - rim) / grid) * grid, -1e9, 1e9);
    return {texel, int(first), serves ? earlier.length : needed};
}

// Quantizes a depth range, so that moving the camera seldom redraws the casters.
std::pair<float, float> steadyRange(float nearDepth, float farDepth, bool perspective, float least)
{
    if (perspective) {
        const auto stepped = [](float depth, float way) {
            return std::exp2((std::round(8 * std::log2(depth)) + way) / 8);
        };
        return {stepped(std::max(nearDepth, farDepth / 1000), -1), stepped(farDepth, 1)};
    }
    const float step = std::exp2(std::ceil(std::log2(std::max(farDepth - nearDepth, least) / 32)));
    return {(std::round(nearDepth / step) - 1) * step, (std::round(farDepth / step) + 1) * step};
}

} // namespace

QRectF MapTile::area() const
{
    return {window.x() * texel.width(), window.y() * texel.height(), window.width() * texel.width(),
            window.height() * texel.height()};
}

MapPlan::MapPlan(const Input &input, const CameraState &camera, const MapPlan &earlier)
    : perspective(input.light.perspective), shaded(input.receivers.size(), false)
{
    const int limit = camera.textureLimit;
    int longest = std::clamp(std::max(camera.size.width(), camera.size.height()) * 8 / 5, 1024, limit / 2);
    const float reachPerGap = 2.4F * input.sigmaPerGap; // the radius of the blocker search in penumbra.glsl

    std::deque<FaceView> views;
    std::vector<Request> requests;
    for (const std::vector<Shape> *casters : {&input.opaque, &input.translucent}) {
        for (int face = 0; face < input.light.faceCount() && !casters->empty(); ++face) {
            FaceView &view = views.emplace_back(input.light, face, camera, reachPerGap);
            view.look(*casters, input.receivers);
            for (const Shape *receiver : view.shaded())
                shaded.at(receiver - input.receivers.data()) = true;
            const std::vector<FaceView::Need> cascades = cascadesOf(view, longest);
            for (const FaceView::Need &need : cascades) {
                MapTile tile;
                tile.face = face;
                tile.translucent = casters == &input.translucent;
                tile.core = need.area;
                tile.coreDepth = tile.farDepth = need.farDepth;
                requests.push_back({&view, tile, view.withPenumbra(need),
                                    need.pixel * (cascades.size() > 1 ? pixelsPerCascadeTexel : pixelsPerTexel)});
            }
        }
    }

    for (bool packed = false; !packed; longest = longest * 4 / 5) {
        tiles.clear();
        for (Request &request : requests)
            fitTile(request, earlier, camera.ratio, longest);
        packed = pack(limit);
    }
    for (size_t i = 0; i < tiles.size(); ++i) {
        MapTile &tile = tiles[i];
        float lastCaster = -Box::infinity;
        for (const FaceView::Seen &caster : requests[i].view->castersIn(tile.area(), tile.farDepth)) {
            tile.casters.push_back(caster.shape->part);
            tile.nearDepth = std::min(tile.nearDepth, caster.nearDepth);
            lastCaster = std::max(lastCaster, caster.farDepth);
            const Extent::Part &part = *caster.shape->part;
            if (perspective && part.inScene.contains(input.light.origin)
                && part.box.contains(part.transform.inverted().map(input.light.origin))) {
                tile.aroundLight.push_back(&part);
            }
        }
        farDepth = i == 0 ? tile.farDepth : std::max(farDepth, tile.farDepth);
        tile.farDepth = std::min(tile.farDepth, lastCaster);
        tile.nearDepth = std::min(tile.nearDepth, tile.coreDepth);
    }
    fitDepths();
}

void MapPlan::fitTile(Request &request, const MapPlan &earlier, double ratio, int longest)
{
    MapTile tile = request.tile;
    const auto isLike = [&](const MapTile &other) {
        return other.face == tile.face && other.translucent == tile.translucent;
    };
    auto skipped = std::count_if(tiles.begin(), tiles.end(), isLike);
    const auto found = std::find_if(earlier.tiles.begin(), earlier.tiles.end(),
                                    [&](const MapTile &other) { return isLike(other) && skipped-- == 0; });
    const MapTile before = found == earlier.tiles.end() ? MapTile() : *found;

    // A small tile costs little, so it gets a higher resolution.
    const QRectF &area = request.area;
    const double texels = area.width() / request.pixel.width() * area.height() / request.pixel.height();
    const QSizeF wanted = request.pixel * std::clamp(std::sqrt(texels) / 512, 0.4, 1.0);
    const TileSide x = fittedSide(area.x(), area.width(), wanted.width(),
                                  {before.texel.width(), 0, before.window.width()}, ratio, longest);
    const TileSide y = fittedSide(area.y(), area.height(), wanted.height(),
                                  {before.texel.height(), 0, before.window.height()}, ratio, longest);
    tile.texel = {x.texel, y.texel};
    tile.window = {x.start, y.start, x.length, y.length};
    tiles.push_back(tile);
}

// Packs the tiles into the atlas in rows (shelf packing), and returns whether they fit.
bool MapPlan::pack(int limit)
{
    QPoint next;
    QRect all;
    for (MapTile &tile : tiles) {
        if (next.x() + tile.window.width() > limit)
            next = {0, all.height()};
        tile.place = next;
        all |= QRect(next, tile.window.size());
        next.rx() += tile.window.width();
    }
    atlasSize = all.size();
    return all.height() <= limit;
}

void MapPlan::fitDepths()
{
    if (tiles.empty())
        return;
    nearDepth = farDepth;
    for (const MapTile &tile : tiles)
        nearDepth = std::min(nearDepth, tile.nearDepth);
    const auto least = float(tiles.front().area().width() / 16);
    std::tie(nearDepth, farDepth) = steadyRange(nearDepth, farDepth, perspective, least);
    // A translucent tile has few bits of depth, so its range covers only its own casters.
    for (MapTile &tile : tiles) {
        std::tie(tile.nearDepth, tile.farDepth) = tile.translucent && !tile.casters.empty()
            ? steadyRange(tile.nearDepth, tile.farDepth, perspective, least)
            : std::pair(nearDepth, farDepth);
    }
}

QMatrix4x4 MapPlan::projection(const MapTile &tile) const
{
    return lightProjection(perspective, tile.area(), tile.nearDepth, tile.farDepth);
}

} // namespace Shadows3D
