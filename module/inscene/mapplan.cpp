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
// Cascades save texels, and so does a soft shadow, whose edges are hard only at contacts.
constexpr double pixelsPerCoarseTexel = 1.6;
// A tile's border, and the grid that the tile's corner snaps to, in texels.
constexpr int rim = 4;
constexpr int grid = 16;

// Merges neighbouring octaves of camera distance into one cascade for as long as one tile can hold them. While that
// takes too many cascades, each is allowed coarser texels than the one before, so that none is much worse than its
// neighbour.
std::vector<FaceView::Need> cascadesOf(const FaceView &view, int longest)
{
    for (double coarsening = 1;; coarsening *= 1.15) {
        std::vector<FaceView::Need> cascades;
        for (const auto &[band, need] : view.needs()) {
            FaceView::Need joined = cascades.empty() ? need : cascades.back();
            joined.include(need);
            const double pixels = longest * pixelsPerCoarseTexel * std::pow(coarsening, double(cascades.size()) - 1);
            const bool overflows = joined.area.width() > pixels * joined.pixel.width()
                || joined.area.height() > pixels * joined.pixel.height();
            if (cascades.empty() || (overflows && coarsening < 1e3))
                cascades.push_back(need);
            else
                cascades.back() = joined;
        }
        if (cascades.size() <= maximumCascades)
            return cascades;
    }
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
        texel = std::exp2(std::max(std::round(4 * std::log2(wanted)), std::ceil(4 * std::log2(finest))) / 4);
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
        return {stepped(std::max(nearDepth, farDepth / 50000), -1), stepped(farDepth, 1)};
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
    : perspective(input.light.perspective), soft(input.sigmaPerGap > 0), ground(input.ground),
      shaded(input.receivers.size(), false)
{
    const int longest =
        std::clamp(std::max(camera.size.width(), camera.size.height()) * 8 / 5, 1024, camera.textureLimit / 2);
    const float reachPerGap = 2.6F * input.sigmaPerGap; // all but 1 % of a Gaussian edge

    std::deque<FaceView> views;
    std::vector<Request> requests;
    for (const std::vector<Shape> *casters : {&input.opaque, &input.translucent}) {
        for (int face = 0; face < input.light.faceCount() && !casters->empty(); ++face) {
            FaceView &view = views.emplace_back(input.light, face, camera, reachPerGap);
            view.look(*casters, input.receivers, input.reflected);
            for (const Shape *receiver : view.shaded())
                shaded.at(receiver - input.receivers.data()) = true;
            const std::vector<FaceView::Need> cascades = cascadesOf(view, longest);
            for (const FaceView::Need &need : cascades) {
                MapTile tile;
                tile.face = face;
                tile.translucent = casters == &input.translucent;
                requests.push_back(
                    {&view, tile, need, cascades.size() > 1 || soft ? pixelsPerCoarseTexel : pixelsPerTexel});
            }
        }
    }

    fitTiles(requests, earlier, camera, longest);
    const bool onlyCameraMoved = input.isStill && !tiles.empty();
    if (onlyCameraMoved && std::all_of(tiles.begin(), tiles.end(), [&](auto &tile) { return earlier.serves(tile); })) {
        tiles = earlier.tiles;
        atlasSize = earlier.atlasSize;
    } else if (onlyCameraMoved) {
        for (size_t i = 0; i < tiles.size(); ++i) {
            const MapTile &tile = tiles[i];
            const auto room = [&](double length, double texel) {
                return std::clamp((0.9 * longest * texel - length) / 2, 0.0, 0.3 * length);
            };
            const QSizeF margin(room(tile.reached.width(), tile.texel.width()),
                                room(tile.reached.height(), tile.texel.height()));
            requests[i].need = requests[i].view->widened(requests[i].need, margin);
        }
        fitTiles(requests, MapPlan(*this), camera, longest);
    }
    for (MapTile &tile : tiles)
        findCasters(tile,
                    views.at(tile.face + (tile.translucent && !input.opaque.empty() ? input.light.faceCount() : 0)),
                    input.light);
    needsAtlas = !tiles.empty() && (tiles.size() > 1 || tiles.front().translucent || soft);
    fitDepths();
}

void MapPlan::fitTiles(const std::vector<Request> &requests, const MapPlan &earlier, const CameraState &camera,
                       int longest)
{
    for (bool packed = false; !packed; longest = longest * 4 / 5) {
        tiles.clear();
        for (const Request &request : requests)
            fitTile(request, earlier, camera.ratio, longest);
        packed = pack(camera.textureLimit);
    }
}

bool MapPlan::serves(const MapTile &wanted) const
{
    return std::any_of(tiles.begin(), tiles.end(), [&](const MapTile &tile) {
        const double texel = std::min(tile.texel.width(), tile.texel.height());
        return tile.face == wanted.face && tile.translucent == wanted.translucent
            && tile.texel.width() <= wanted.texel.width() && tile.texel.height() <= wanted.texel.height()
            && grown(tile.core, texel).contains(wanted.core) && tile.area().contains(wanted.reached)
            && nearnessAt(wanted.coreDepth) > nearnessAt(tile.coreDepth) - 1.F / 512;
    });
}

void MapPlan::findCasters(MapTile &tile, const FaceView &view, const LightSpace &light) const
{
    tile.casters.clear();
    tile.aroundLight.clear();
    tile.nearDepth = tile.coreDepth;
    tile.farDepth = -Box::infinity;
    tile.vertexDepth = 0;
    for (const FaceView::Seen &caster : view.castersIn(tile.area(), tile.coreDepth)) {
        const Extent::Part &part = *caster.shape->part;
        tile.casters.push_back(&part);
        // A box that touches the lamp says nothing of how near its mesh comes, and must not spend all the precision.
        const bool touches = perspective && caster.nearDepth < 1e-5F * tile.coreDepth;
        tile.nearDepth = std::min(tile.nearDepth, touches ? tile.coreDepth / 2000 : caster.nearDepth);
        tile.farDepth = std::max(tile.farDepth, std::min(caster.farDepth, tile.coreDepth));
        tile.vertexDepth = std::max(tile.vertexDepth, caster.vertexDepth);
        if (perspective && part.inScene.contains(light.origin)
            && part.box.contains(part.transform.inverted().map(light.origin))) {
            tile.aroundLight.push_back(&part);
        }
    }
    tile.firstDepth = tile.nearDepth;
}

void MapPlan::fitTile(const Request &request, const MapPlan &earlier, double ratio, int longest)
{
    MapTile tile = request.tile;
    tile.core = request.need.area;
    tile.coreDepth = request.need.farDepth;
    tile.reached = request.view->withPenumbra(request.need);
    const auto isLike = [&](const MapTile &other) {
        return other.face == tile.face && other.translucent == tile.translucent;
    };
    auto skipped = std::count_if(tiles.begin(), tiles.end(), isLike);
    const auto found = std::find_if(earlier.tiles.begin(), earlier.tiles.end(),
                                    [&](const MapTile &other) { return isLike(other) && skipped-- == 0; });
    const MapTile before = found == earlier.tiles.end() ? MapTile() : *found;

    // A small tile costs little, so it gets a higher resolution.
    const QRectF &area = tile.reached;
    const QSizeF pixel = request.need.pixel * request.pixelsPerTexel;
    const double texels = area.width() / pixel.width() * area.height() / pixel.height();
    const QSizeF wanted = pixel * std::clamp(std::sqrt(texels) / (soft ? 800 : 512), soft ? 0.6 : 0.4, 1.0);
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
    nearDepth = Box::infinity;
    farDepth = -Box::infinity;
    for (const MapTile &tile : tiles) {
        nearDepth = std::min(nearDepth, tile.nearDepth);
        farDepth = std::max(farDepth, tile.coreDepth);
    }
    const auto least = float(tiles.front().area().width() / 16);
    std::tie(nearDepth, farDepth) = steadyRange(nearDepth, farDepth, perspective, least);
    // A translucent tile has few bits of depth, so its range covers only its own casters.
    for (MapTile &tile : tiles) {
        std::tie(tile.nearDepth, tile.farDepth) = tile.translucent && !tile.casters.empty()
            ? steadyRange(tile.nearDepth, tile.farDepth, perspective, least)
            : std::pair(nearDepth, farDepth);
    }
}

QVector2D MapPlan::toNearness() const
{
    const float scale = perspective ? 1 / (1 / nearDepth - 1 / farDepth) : -1 / (farDepth - nearDepth);
    return tiles.empty() ? QVector2D(1, 0) : QVector2D(scale, perspective ? -scale / farDepth : -scale * farDepth);
}

float MapPlan::nearnessAt(float depth) const
{
    return toNearness().x() * (perspective ? 1 / std::max(depth, nearDepth) : depth) + toNearness().y();
}

QMatrix4x4 MapPlan::projection(const MapTile &tile) const
{
    return lightProjection(perspective, tile.area(), tile.nearDepth, tile.farDepth);
}

} // namespace Shadows3D
