#include "inscene/shadowmapplanner.h"

#include "core/nodes.h"

#include <QQmlContext>

namespace Shadows3D {
namespace {

void addCasters(MapPlan::Input &input, const CasterSet &casters, const ViewState &state)
{
    const SceneContent &content = casters.content();
    for (const Extent::Part *part : casters.parts()) {
        const Traits &traits = content.traitsOf(*part);
        // canDraw() warns, so it is asked only for a caster that needs it.
        const bool inTranslucentTile = traits.castsTranslucent && state.canDraw(Device::FloatTargets);
        if (traits.castsOpaque || (traits.castsTranslucent && traits.opaque && !inTranslucentTile))
            input.opaque.emplace_back(content, *part, Shape::castersGrowth);
        if (inTranslucentTile)
            input.translucent.emplace_back(content, *part, Shape::castersGrowth);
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

// A reflection probe sees shadows that the camera does not. Those count within twice its box's diagonal of it.
void addReflected(MapPlan::Input &input, const ViewState &state, const Selection::Parts &receivers)
{
    for (const Object3D *probe : state.background()->inventory().nodes(Inventory::Probe)) {
        const QVector3D reach = QVector3D(2, 2, 2) * read<QVector3D>(probe, "boxSize").length();
        if (!read<bool>(probe, "visible") || reach.isNull() || readObject(probe, "texture"))
            continue;
        const QVector3D place = sceneTransform(probe).column(3).toVector3D();
        input.reflected.box.include({place - reach, place + reach});
        // The sides of a probe's cube have 128 texels at the lowest quality, and twice as many with each step.
        input.reflected.texels = std::max(input.reflected.texels, 512 << std::clamp(read<int>(probe, "quality"), 0, 2));
    }
    for (const Extent::Part *part : input.reflected.box.isEmpty() ? Selection::Parts() : receivers)
        input.reflected.receivers.emplace_back(*state.background(), *part, Shape::receiversGrowth);
}

// The number of some shapes, and a sum that changes when any of them moves.
std::pair<size_t, size_t> stampOf(const std::vector<Shape> &shapes)
{
    size_t sum = 0;
    for (const Shape &shape : shapes)
        sum += qHashBits(&shape.inScene, sizeof shape.inScene);
    return {shapes.size(), sum};
}

// Returns the plane that most shadows fall on, which is the far side of the largest flat receiver that has the others
// between it and the light. Returns a null vector if there is none.
QVector4D groundOf(const Selection::Parts &receivers, const LightSpace &light)
{
    QVector3D middle;
    for (const Extent::Part *part : receivers)
        middle += part->inScene.centre() / float(receivers.size());
    QVector4D ground;
    float largest = 0;
    for (const Extent::Part *part : receivers) {
        if (part->inScene.size().lengthSquared() <= largest)
            continue;
        std::array<QVector3D, 3> sides;
        for (int axis = 0; axis < 3; ++axis)
            sides.at(axis) = part->transform.column(axis).toVector3D() * part->box.size()[axis];
        std::sort(sides.begin(), sides.end(), [](auto &a, auto &b) { return a.lengthSquared() < b.lengthSquared(); });
        const QVector3D across = QVector3D::crossProduct(sides[1], sides[2]);
        const QVector3D centre = part->transform.map(part->box.centre());
        const QVector3D toLight = light.perspective ? light.origin - centre : -light.fromScene.row(2).toVector3D();
        const QVector3D normal = across.normalized() * std::copysign(1.F, QVector3D::dotProduct(across, toLight));
        const float offset = sides[0].length() / 2 - QVector3D::dotProduct(normal, centre);
        const bool isBelow = QVector3D::dotProduct(normal, middle) + offset >= -1e-3F * sides[1].length();
        if (across.length() > largest && 2 * sides[0].length() < sides[1].length() && isBelow) {
            largest = across.length();
            ground = {normal, offset};
        }
    }
    return ground;
}

} // namespace

std::vector<ShadowMapPlanner::Receiver> ShadowMapPlanner::plan(ViewState &state, const Object3D *light,
                                                               const CasterSet &casters,
                                                               const Selection::Parts &receivers)
{
    // A Loader that unloads the shadow deletes it only later, but invalidates its context at once.
    if (const QQmlContext *context = m_tile->creationContext(); !context || !context->isValid())
        return {};
    MapPlan::Input input;
    input.light = m_light = light ? LightSpace(light) : LightSpace();
    // A hidden shadow keeps its kind, since each change compiles shaders.
    const bool switched = light && assign(m_perspective, m_light.perspective);
    if (assign(m_soft, m_sigmaPerGap > 0 && state.canDraw(Device::FloatTargets)) || switched)
        emit kindChanged();
    input.sigmaPerGap = m_soft ? m_sigmaPerGap : 0;
    // A light with a scale of zero has no direction.
    if (light && std::abs(m_light.fromScene.determinant()) > 0.5) {
        addCasters(input, casters, state);
        addSeenReceivers(input, state, receivers);
        addReflected(input, state, receivers);
        input.ground = m_soft ? groundOf(receivers, m_light) : QVector4D();
    }
    const Stamp stamp{stampOf(input.opaque), stampOf(input.translucent), m_light.fromScene,  m_light.faceCount(),
                      m_light.perspective,   input.sigmaPerGap,          state.camera().size};
    input.isStill = !assign(m_stamp, stamp);
    m_plan = MapPlan(input, state.camera(), m_plan);
    aimTiles(casters.content(), false);
    aimTiles(casters.content(), true);
    placeAtlas();
    placeMask(state, input);
    setUniforms();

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
    const bool hasOne = !m_plan.needsAtlas;
    const bool resized = assign(m_atlasSize, hasOne ? QSize(0, 0) : m_plan.atlasSize);
    if (assign(m_onlyTile, {hasOne && !m_plan.tiles.empty() ? m_opaqueTiles.constFirst().value<TileView *>() : nullptr})
        || resized)
        emit atlasChanged();
}

void ShadowMapPlanner::placeMask(const ViewState &state, const MapPlan::Input &input)
{
    // A receiver that no shadow falls on is drawn too, or it would find no mask and take a hard shadow.
    Selection::Parts parts;
    for (const Shape &receiver : input.receivers) {
        if (m_soft && !m_plan.tiles.empty() && state.background()->traitsOf(*receiver.part).opaque)
            parts.push_back(receiver.part);
    }
    m_maskedReceivers.choose(*state.background(), parts);

    // Qt sizes a view in logical pixels, and the mask's passes halve the size several times.
    const CameraState &camera = state.camera();
    const auto padded = [&](int length) {
        return 2 * std::round(std::ceil(length / (32 * camera.ratio)) * 16 * camera.ratio);
    };
    const QSizeF size(padded(camera.size.width()), padded(camera.size.height()));
    const bool moved = assign(m_maskArea, parts.empty() ? QRectF() : QRectF({}, size));
    if (assign(m_maskShare, {float(camera.size.width() / size.width()), float(camera.size.height() / size.height())})
        || moved)
        emit maskChanged();
    if (parts.empty())
        return;

    QMatrix4x4 rotation = camera.pose;
    rotation.setColumn(3, {0, 0, 0, 1});
    emit maskAimed(rotation * camera.fromTexels, state.eye(),
                   (camera.projection * camera.fromScene).row(0).toVector3D());
}

void ShadowMapPlanner::setUniforms()
{
    bool changed = assign(m_toLight, m_light.fromScene);
    changed = assign(m_toNearness, m_plan.toNearness()) || changed;
    if (assign(m_cone, {m_light.coneOuter, m_light.coneInner}) || changed)
        emit lightChanged();
}

} // namespace Shadows3D
