#include "inscene/tileview.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace Shadows3D {
namespace {

// Returns what TileView's `ground` describes.
QVector3D groundIn(const MapTile &tile, const MapPlan &plan, const LightSpace &light)
{
    const QVector4D plane = plan.ground * light.toFace(tile.face).inverted();
    const float divisor = plan.perspective ? plane.w() : plane.z();
    if (std::abs(divisor) < 1e-6F)
        return {};
    // On a plane, the depth is linear in the face's coordinates, or with perspective its reciprocal is.
    const QVector3D linear =
        QVector3D(plane.x(), plane.y(), plan.perspective ? plane.z() : plane.w()) * (-plan.toNearness().x() / divisor);
    const QRectF area = tile.area();
    return {linear.x() * float(tile.texel.width()), -linear.y() * float(tile.texel.height()),
            QVector3D::dotProduct(linear, {float(area.left()), float(area.bottom()), 1}) + plan.toNearness().y()};
}

// The texels that lookups are sent to. Each change is written to every receiver's material, so a tile that has no other
// cascade beside it serves whole blocks.
QRectF servedArea(const QRectF &core, const QRectF &place, const MapTile &tile, const MapPlan &plan)
{
    const QRectF needed = core + (QMarginsF() + 2);
    const auto isCascade = [&](const MapTile &other) {
        return &other != &tile && other.face == tile.face && other.translucent == tile.translucent;
    };
    if (std::any_of(plan.tiles.begin(), plan.tiles.end(), isCascade))
        return needed;
    constexpr double block = 32;
    const QRect blocks = QRectF(needed.topLeft() / block, needed.size() / block).toAlignedRect();
    return QRectF(blocks.topLeft() * block, QSizeF(blocks.size()) * block) & (place - (QMarginsF() + 2));
}

// Returns the error of the nearness in a tile, in the form that effects/shadowmap/shadowmap.glsl describes.
float roundingError(const MapTile &tile, const MapPlan &plan)
{
    // A translucent tile has 12 bits of depth.
    if (tile.translucent)
        return (plan.nearnessAt(tile.nearDepth) - plan.nearnessAt(tile.farDepth)) / 4096;
    // Where a vast floor is clipped, its depth keeps the rounding error of its far vertices.
    const float steadyDepth = std::exp2(std::ceil(std::log2(std::max(tile.vertexDepth, plan.farDepth))));
    return plan.perspective ? -2 * std::numeric_limits<float>::epsilon() * steadyDepth : 0;
}

} // namespace

void TileView::aim(const MapPlan &plan, const MapTile *tile, const LightSpace &light, const SceneContent &content)
{
    m_view->setArea(tile ? QRectF({}, tile->window.size()) : QRectF());
    m_casters.choose(content, tile ? tile->casters : Selection::Parts(), tile ? tile->aroundLight : Selection::Parts());
    const QRectF place = tile ? QRectF(tile->place, tile->window.size()) : QRectF();
    QMatrix4x4 lookup = QMatrix4x4() * 0;
    QVector2D nearness;
    QVector3D ground;
    if (tile) {
        if (assign(m_toClip, plan.projection(*tile) * light.toFace(tile->face)))
            m_view->setProperty("toClip", m_toClip);

        nearness = {plan.nearnessAt(tile->nearDepth), plan.nearnessAt(tile->farDepth)};
        // These are quantized, so that motion seldom changes `lookup`.
        const float least = std::floor(plan.nearnessAt(tile->coreDepth) * 256 - 1) / 256;
        const float greatest = std::ceil(plan.nearnessAt(tile->firstDepth) * 32) / 32;
        QTransform toAtlas(1 / tile->texel.width(), 0, 0, -1 / tile->texel.height(), place.left() - tile->window.x(),
                           place.bottom() + tile->window.y());
        ground = groundIn(*tile, plan, light);
        if (m_view->output()->isFlipped())
            ground = {ground.x(), -ground.y(), ground.z() + ground.y() * float(place.height())};
        if (!plan.needsAtlas && m_view->output()->isFlipped())
            toAtlas *= QTransform(1, 0, 0, -1, 0, place.height());
        const auto corners = [](const QRectF &rect) {
            return QVector4D(float(rect.left()), float(rect.top()), float(rect.right()), float(rect.bottom()));
        };
        lookup.setColumn(0, {float(toAtlas.m11()), float(toAtlas.m22()), float(toAtlas.dx()), float(toAtlas.dy())});
        lookup.setColumn(1, corners(servedArea(toAtlas.mapRect(tile->core), place, *tile, plan)));
        lookup.setColumn(2, corners(place - (QMarginsF() + 0.5)));
        lookup.setColumn(3, {float(tile->face), roundingError(*tile, plan), least, greatest});
    }
    const bool moved = assign(m_place, place);
    const bool deepened = assign(m_nearness, nearness);
    const bool grounded = assign(m_ground, ground);
    if (assign(m_lookup, lookup) || moved || deepened || grounded)
        emit aimed();
}

} // namespace Shadows3D
