#include "inscene/shadowmapplanner.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

void addCasters(MapPlan::Input &input, const SceneContent &content, bool drawsTranslucent)
{
    for (const Extent::Part &part : content.extent().parts()) {
        const Traits &traits = content.traitsOf(part);
        const bool inTranslucentTile = traits.castsTranslucent && drawsTranslucent;
        if (traits.castsOpaque || (traits.castsTranslucent && traits.opaque && !inTranslucentTile))
            input.opaque.emplace_back(content, part, Shape::castersGrowth);
        if (inTranslucentTile)
            input.translucent.emplace_back(content, part, Shape::castersGrowth);
    }
}

void addSeenReceivers(MapPlan::Input &input, const ViewState &state, const Selection::Parts &receivers)
{
    const std::array<QVector4D, 6> sides = state.camera().sides();
    for (const Extent::Part *part : receivers) {
        const Shape shape(*state.background(), *part, Shape::receiversGrowth);
        if (std::none_of(sides.begin(), sides.end(), [&](auto &side) { return isOutside(shape.inScene, side); }))
            input.receivers.push_back(shape);
    }
}

} // namespace

std::vector<ShadowMapPlanner::Receiver> ShadowMapPlanner::plan(ViewState &state, const Object3D *light,
                                                               const SceneContent &casters,
                                                               const Selection::Parts &receivers)
{
    // A Loader that unloads the shadow deletes it only later, but invalidates its context at once.
    if (const QQmlContext *context = m_tile->creationContext(); !context || !context->isValid())
        return {};
    if (assign(m_soft, m_sigmaPerGap > 0 && state.canDraw(Device::FloatTargets)))
        emit softChanged();

    MapPlan::Input input;
    input.light = m_light = light ? LightSpace(light) : LightSpace();
    input.sigmaPerGap = m_soft ? m_sigmaPerGap : 0;
    // A light with a scale of zero has no direction.
    if (light && std::abs(m_light.fromScene.determinant()) > 0.5) {
        addCasters(input, casters, state.canDraw(Device::FloatTargets));
        addSeenReceivers(input, state, receivers);
    }
    m_plan = MapPlan(input, state.camera(), m_plan);
    aimTiles(casters, false);
    aimTiles(casters, true);
    placeAtlas();
    setUniforms(input);

    std::vector<Receiver> seen;
    seen.reserve(input.receivers.size());
    for (size_t i = 0; i < input.receivers.size(); ++i)
        seen.push_back({input.receivers[i].part, input.receivers[i].inScene, m_plan.shaded.at(i)});
    return seen;
}

void ShadowMapPlanner::aimTiles(const SceneContent &casters, bool translucent)
{
    QList<const MapTile *> planned;
    for (const MapTile &tile : m_plan.tiles) {
        if (tile.translucent == translucent)
            planned.append(&tile);
    }
    QVariantList &views = translucent ? m_translucentTiles : m_opaqueTiles;
    while (views.size() < planned.size()) {
        QObject *view = m_tile->createWithInitialProperties({{QStringLiteral("translucent"), translucent}},
                                                            m_tile->creationContext());
        view->setParent(this);
        views.append(QVariant::fromValue(view));
        emit tilesChanged();
    }
    for (qsizetype i = 0; i < views.size(); ++i)
        views.at(i).value<TileView *>()->aim(m_plan, planned.value(i), m_light, casters);
}

void ShadowMapPlanner::placeAtlas()
{
    const bool hasOne = m_plan.tiles.size() == 1 && !m_plan.tiles.front().translucent;
    const bool resized = assign(m_atlasSize, hasOne || m_plan.tiles.empty() ? QSize(0, 0) : m_plan.atlasSize);
    if (assign(m_onlyTile, {hasOne ? m_opaqueTiles.constFirst().value<TileView *>() : nullptr}) || resized)
        emit atlasChanged();
}

void ShadowMapPlanner::setUniforms(const MapPlan::Input &input)
{
    const LightSpace &light = input.light;
    const float nearDepth = m_plan.nearDepth;
    const float farDepth = m_plan.farDepth;
    const float scale = light.perspective ? 1 / (1 / nearDepth - 1 / farDepth) : -1 / (farDepth - nearDepth);
    const float offset = light.perspective ? -scale / farDepth : -scale * farDepth;
    double finest = 1e30;
    for (const MapTile &tile : m_plan.tiles)
        finest = std::min({finest, tile.texel.width(), tile.texel.height()});
    const auto texelsDepth = float(finest * std::abs(scale) / (light.perspective ? farDepth : 1));

    bool changed = assign(m_toLight, light.fromScene);
    changed = assign(m_toNearness, {m_plan.tiles.empty() ? 1 : scale, offset, float(light.perspective)}) || changed;
    changed = assign(m_cone, {light.coneOuter, light.coneInner}) || changed;
    if (assign(m_leastStep, std::min(0.25F * texelsDepth / std::max(input.sigmaPerGap, 1e-6F), 1.F)) || changed)
        emit lightChanged();
}

} // namespace Shadows3D
