#include "compositor/scenecastpass.h"

#include "compositor/compositor.h"
#include "compositor/scenemarks.h"
#include "core/rects.h"
#include "scene/lightframe.h"

namespace Shadows3D {
namespace {

// For each entry, whether it is one of the nodes or lies under one.
QList<bool> entriesUnder(const QList<Object3D *> &nodes, const Inventory &inventory)
{
    const QSet<const Object3D *> tops(nodes.begin(), nodes.end());
    QList<bool> under;
    for (const Inventory::Entry &entry : inventory.entries())
        under.append(tops.contains(entry.node) || (entry.parent >= 0 && under.at(entry.parent)));
    return under;
}

} // namespace

void SceneCastPass::addTile(TileView *tile)
{
    m_tiles.append(tile);
    emit lookChanged();
}

void SceneCastPass::setReceivers(const QVariantList &receivers)
{
    m_receivers = toNodes(receivers);
    emit lookChanged();
}

void SceneCastPass::place()
{
    const Owner &owner = shadow().owner();
    Object3D *wanted = m_light || !owner.isLight ? m_light : owner.node;
    const Object3D *light = effect().opacity() > 0 ? state().lights().choose(wanted, effect().owner()) : nullptr;

    MapPlan::Input input;
    QObjectList toons;
    if (light) {
        input.light = LightSpace(light);
        input.softness = softness();
    }
    // A light that is scaled to nothing points nowhere.
    if (light && std::abs(input.light.fromScene.determinant()) > 0.5) {
        findCasters(input);
        findReceivers(input, light, toons);
    }
    // A material keeps the mask while the shadow is hidden, or it would need another shader each time.
    if (light)
        m_mask->offerTo(toons);
    m_plan = MapPlan(input, state().camera(), m_plan);
    aimTiles(input.light);
    chooseReceivers(input);
    chooseMaskReceivers(input);
    setUniforms(input.light);
    shadow().paintFirst();
}

float SceneCastPass::softness() const
{
    return m_softness > 0 && state().canDraw(Device::FloatTargets) ? m_softness : 0;
}

void SceneCastPass::findCasters(MapPlan::Input &input) const
{
    const SceneContent &content = *shadow().content();
    for (const Extent::Part &part : casterParts()) {
        const Traits &traits = content.traitsOf(part);
        if (traits.casts && traits.opaque)
            input.opaque.emplace_back(content, part, Shape::castersGrowth);
        if (traits.casts && traits.translucent && state().canDraw(Device::FloatTargets))
            input.translucent.emplace_back(content, part, Shape::castersGrowth);
    }
}

void SceneCastPass::findReceivers(MapPlan::Input &input, const Object3D *light, QObjectList &toons) const
{
    const SceneContent &background = *state().background();
    const QList<bool> listed = m_receivers.isEmpty()
        ? QList<bool>()
        : entriesUnder(nodesInScene(m_receivers, shadow().compositor(), effect().owner(), "receivers"),
                       background.inventory());
    auto *scope = readObject(light, "scope");
    const QList<bool> lit = scope ? entriesUnder({scope}, background.inventory()) : QList<bool>();
    const std::array<QVector4D, 6> sides = state().camera().sides();
    for (const Extent::Part &part : background.extent().parts()) {
        const Traits &traits = background.traitsOf(part);
        if (!traits.receives() || !listed.value(part.entry, true) || !lit.value(part.entry, true)) {
            continue;
        }
        toons += traits.toons;
        const Shape shape(background, part, Shape::receiversGrowth);
        if (std::none_of(sides.begin(), sides.end(), [&](auto &side) { return isOutside(shape.inScene, side); }))
            input.receivers.push_back(shape);
    }
}

void SceneCastPass::aimTiles(const LightSpace &light)
{
    const std::vector<MapTile> &tiles = m_plan.tiles;
    const auto opaque = int(std::count_if(tiles.begin(), tiles.end(), [](auto &tile) { return !tile.translucent; }));
    const int translucent = int(tiles.size()) - opaque;
    if (opaque > m_opaqueTiles || translucent > m_translucentTiles) {
        m_opaqueTiles = std::max(m_opaqueTiles, opaque);
        m_translucentTiles = std::max(m_translucentTiles, translucent);
        emit tileCountChanged();
    }

    TileView *only = nullptr;
    for (TileView *view : std::as_const(m_tiles)) {
        if (!view)
            continue;
        const bool used = view->number() < (view->isTranslucent() ? translucent : opaque);
        const MapTile *tile = used ? &tiles.at(view->number() + (view->isTranslucent() ? opaque : 0)) : nullptr;
        view->aim(m_plan, tile, light, *shadow().content());
        only = used && opaque == 1 && translucent == 0 ? view : only;
    }
    const bool resized = assign(m_atlasSize, only || tiles.empty() ? QSize(0, 0) : m_plan.atlasSize);
    if (assign(m_onlyTile, {only}) || resized)
        emit atlasChanged();
}

void SceneCastPass::chooseReceivers(const MapPlan::Input &input)
{
    const SceneContent &background = *state().background();
    Selection::Parts byMesh;
    Selection::Parts byDepth;
    for (size_t i = 0; i < input.receivers.size(); ++i) {
        const Shape &shape = input.receivers[i];
        const Traits &traits = background.traitsOf(*shape.part);
        if (!m_plan.shaded.at(i) && m_formShade <= 0)
            continue;
        if (!traits.receivesByDepth) {
            if (traits.receivesPaint || m_mask->readersAmong(traits.toons) < traits.toons.size())
                byMesh.push_back(shape.part);
            continue;
        }
        byDepth.push_back(shape.part);
        m_depthView->request(traits.open ? state().whole() : grown(seenArea(shape.inScene), 2));
    }
    m_meshReceivers.choose(background, byMesh);
    const Selection *atItems = shadow().compositor()->atItems();
    byMesh.erase(std::remove_if(byMesh.begin(), byMesh.end(),
                                [&](auto *part) { return !atItems->contains(background.nodeOf(*part)); }),
                 byMesh.end());
    m_coveredReceivers.choose(background, byMesh);
    m_depthReceivers.choose(background, byDepth);
    m_depthView->fit(state());
    QMatrix4x4 turn = state().camera().pose;
    turn.setColumn(3, {0, 0, 0, 1});
    if (!byDepth.empty() && assign(m_fromTexels, turn * state().camera().fromTexels))
        emit cameraChanged();
}

void SceneCastPass::chooseMaskReceivers(const MapPlan::Input &input)
{
    const SceneContent &background = *state().background();
    Selection::Parts parts;
    bool shaded = false;
    for (size_t i = 0; i < input.receivers.size(); ++i) {
        const Traits &traits = background.traitsOf(*input.receivers[i].part);
        if (traits.receivesByDepth || m_mask->readersAmong(traits.toons) == 0)
            continue;
        // One that is not shaded is drawn too, or it would take the shade of what it stands on.
        parts.push_back(input.receivers[i].part);
        shaded = shaded || m_plan.shaded.at(i);
    }
    m_maskReceivers.choose(background, parts);
    const LightSpace &light = input.light;
    const QVector4D place =
        light.perspective ? QVector4D(light.origin, 2) : QVector4D(-light.fromScene.row(2).toVector3D(), 1);
    m_mask->setLight(shaded ? place : QVector4D());
}

void SceneCastPass::setUniforms(const LightSpace &light)
{
    const float nearDepth = m_plan.nearDepth;
    const float farDepth = m_plan.farDepth;
    const float sigmaPerGap = LightFrame::Penumbra{softness()}.sigmaPerGap();
    const float scale = light.perspective ? 1 / (1 / nearDepth - 1 / farDepth) : -1 / (farDepth - nearDepth);
    const QVector4D depthMap(m_plan.tiles.empty() ? 1 : scale,
                             light.perspective ? -scale / farDepth : -scale * farDepth, float(light.perspective),
                             sigmaPerGap);
    double finest = 1e30;
    for (const MapTile &tile : m_plan.tiles)
        finest = std::min({finest, tile.texel.width(), tile.texel.height()});
    const auto texelsDepth = float(finest * std::abs(scale) / (light.perspective ? farDepth : 1));

    bool changed = assign(m_toLight, light.fromScene);
    changed = assign(m_depthMap, depthMap) || changed;
    changed = assign(m_cone, {light.coneOuter, light.coneInner}) || changed;
    if (assign(m_leastStep, std::min(0.25F * texelsDepth / std::max(sigmaPerGap, 1e-6F), 1.F)) || changed)
        emit lightChanged();
}

} // namespace Shadows3D
