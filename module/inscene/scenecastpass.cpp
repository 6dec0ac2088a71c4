#include "inscene/scenecastpass.h"

#include "content/scenemarks.h"
#include "core/rects.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

// For each inventory entry, whether its node is in `nodes` or descends from one of them.
QList<bool> entriesUnder(const QList<Object3D *> &nodes, const Inventory &inventory)
{
    const QSet<const Object3D *> tops(nodes.begin(), nodes.end());
    QList<bool> under;
    for (const Inventory::Entry &entry : inventory.entries())
        under.append(tops.contains(entry.node) || (entry.parent >= 0 && under.at(entry.parent)));
    return under;
}

} // namespace

void SceneCastPass::setReceivers(const QVariantList &receivers)
{
    m_receivers = toNodes(receivers);
    emit lookChanged();
}

void SceneCastPass::place()
{
    // A Loader that unloads the shadow deletes it only later, but invalidates its context at once.
    if (const QQmlContext *context = m_tile->creationContext(); !context || !context->isValid())
        return;
    const Owner &owner = shadow().casters().owner();
    Object3D *wanted = m_light || !owner.isLight ? m_light : owner.node;
    const Object3D *light = effect().opacity() > 0 ? state().lights().choose(wanted, effect().owner()) : nullptr;

    if (assign(m_soft, m_sigmaPerGap > 0 && state().canDraw(Device::FloatTargets)))
        emit softChanged();

    MapPlan::Input input;
    QObjectList toons;
    input.light = light ? LightSpace(light) : LightSpace();
    input.sigmaPerGap = m_soft ? m_sigmaPerGap : 0;
    // A light with a scale of zero has no direction.
    if (light && std::abs(input.light.fromScene.determinant()) > 0.5) {
        findCasters(input);
        findReceivers(input, light, toons);
    }
    // Materials keep the mask while the shadow is hidden, since each change of their masks needs another shader.
    if (light)
        m_mask->offerTo(toons);
    m_plan = MapPlan(input, state().camera(), m_plan);
    aimTiles(input.light, false);
    aimTiles(input.light, true);
    placeAtlas();
    chooseReceivers(input);
    chooseMaskReceivers(input);
    setUniforms(input);
    shadow().overlay()->paintFirst();
}

void SceneCastPass::findCasters(MapPlan::Input &input) const
{
    const SceneContent &content = *shadow().content();
    for (const Extent::Part &part : casterParts()) {
        const Traits &traits = content.traitsOf(part);
        const bool inTranslucentTile = traits.castsTranslucent && state().canDraw(Device::FloatTargets);
        if (traits.castsOpaque || (traits.castsTranslucent && traits.opaque && !inTranslucentTile))
            input.opaque.emplace_back(content, part, Shape::castersGrowth);
        if (inTranslucentTile)
            input.translucent.emplace_back(content, part, Shape::castersGrowth);
    }
}

void SceneCastPass::findReceivers(MapPlan::Input &input, const Object3D *light, QObjectList &toons) const
{
    const SceneContent &background = *state().background();
    const QList<bool> listed = m_receivers.isEmpty()
        ? QList<bool>()
        : entriesUnder(nodesInScene(m_receivers, state(), effect().owner(), "receivers"), background.inventory());
    auto *scope = readObject(light, "scope");
    const QList<bool> lit = scope ? entriesUnder({scope}, background.inventory()) : QList<bool>();
    const std::array<QVector4D, 6> sides = state().camera().sides();
    for (const Extent::Part &part : background.extent().parts()) {
        const Traits &traits = background.traitsOf(part);
        if (!traits.receives() || !listed.value(part.entry, true) || !lit.value(part.entry, true))
            continue;
        toons += traits.toons;
        const Shape shape(background, part, Shape::receiversGrowth);
        if (std::none_of(sides.begin(), sides.end(), [&](auto &side) { return isOutside(shape.inScene, side); }))
            input.receivers.push_back(shape);
    }
}

void SceneCastPass::aimTiles(const LightSpace &light, bool translucent)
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
        views.at(i).value<TileView *>()->aim(m_plan, planned.value(i), light, *shadow().content());
}

void SceneCastPass::placeAtlas()
{
    const bool hasOne = m_plan.tiles.size() == 1 && !m_plan.tiles.front().translucent;
    const bool resized = assign(m_atlasSize, hasOne || m_plan.tiles.empty() ? QSize(0, 0) : m_plan.atlasSize);
    if (assign(m_onlyTile, {hasOne ? m_opaqueTiles.constFirst().value<TileView *>() : nullptr}) || resized)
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
        m_depthView->request(traits.unbounded ? state().whole() : grown(seenArea(shape.inScene), 2));
    }
    m_meshReceivers.choose(background, byMesh);
    const Selection *atItems = shadow().list().atItems();
    byMesh.erase(std::remove_if(byMesh.begin(), byMesh.end(),
                                [&](auto *part) { return !atItems->contains(background.nodeOf(*part)); }),
                 byMesh.end());
    m_coveredReceivers.choose(background, byMesh);
    m_depthReceivers.choose(background, byDepth);
    m_depthView->fit(state());
    QMatrix4x4 rotation = state().camera().pose;
    rotation.setColumn(3, {0, 0, 0, 1});
    if (!byDepth.empty() && assign(m_fromTexels, rotation * state().camera().fromTexels))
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
        // An unshaded receiver is drawn too, or it would read the shade of the receiver behind it.
        parts.push_back(input.receivers[i].part);
        shaded = shaded || m_plan.shaded.at(i);
    }
    m_maskReceivers.choose(background, parts);
    const LightSpace &light = input.light;
    const QVector4D place =
        light.perspective ? QVector4D(light.origin, 2) : QVector4D(-light.fromScene.row(2).toVector3D(), 1);
    m_mask->setLight(shaded ? place : QVector4D());
}

void SceneCastPass::setUniforms(const MapPlan::Input &input)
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
