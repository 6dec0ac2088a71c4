#include "inscene/tileview.h"

namespace Shadows3D {

void TileView::aim(const MapPlan &plan, const MapTile *tile, const LightSpace &light, const SceneContent &content)
{
    m_view->setArea(tile ? QRectF({}, tile->window.size()) : QRectF());
    m_casters.choose(content, tile ? tile->casters : Selection::Parts(), tile ? tile->aroundLight : Selection::Parts());
    const QRectF place = tile ? QRectF(tile->place, tile->window.size()) : QRectF();
    QMatrix4x4 lookup = QMatrix4x4() * 0;
    QVector2D nearness;
    if (tile) {
        if (assign(m_toClip, plan.projection(*tile) * light.toFace(tile->face)))
            m_view->setProperty("toClip", m_toClip);

        const auto key = [&](float depth) { return plan.perspective ? 1 / depth : -depth; };
        const auto nearnessAt = [&](float depth) {
            return (key(depth) - key(plan.farDepth)) / (key(plan.nearDepth) - key(plan.farDepth));
        };
        nearness = {nearnessAt(tile->nearDepth), nearnessAt(tile->farDepth)};
        // Quantized, so that moving the camera seldom changes `lookup`.
        const float least = std::floor(nearnessAt(tile->coreDepth) * 256 - 1) / 256;
        const QTransform toAtlas(1 / tile->texel.width(), 0, 0, -1 / tile->texel.height(),
                                 place.left() - tile->window.x(), place.bottom() + tile->window.y());
        const auto corners = [](const QRectF &rect) {
            return QVector4D(float(rect.left()), float(rect.top()), float(rect.right()), float(rect.bottom()));
        };
        lookup.setColumn(0, {float(toAtlas.m11()), float(toAtlas.m22()), float(toAtlas.dx()), float(toAtlas.dy())});
        lookup.setColumn(1, corners(toAtlas.mapRect(tile->core) + (QMarginsF() + 2)));
        lookup.setColumn(2, corners(place - (QMarginsF() + 0.5)));
        // A translucent tile has 12 bits of depth.
        lookup.setColumn(3,
                         {float(tile->face), tile->translucent ? (nearness.x() - nearness.y()) / 4096 : 0, least, 0});
    }
    const bool moved = assign(m_place, place);
    const bool deepened = assign(m_nearness, nearness);
    if (assign(m_lookup, lookup) || moved || deepened)
        emit aimed();
}

} // namespace Shadows3D
