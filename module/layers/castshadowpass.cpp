#include "layers/castshadowpass.h"

#include "core/rects.h"
#include "core/report.h"

#include <algorithm>
#include <limits>

namespace Shadows3D {
namespace {

bool isReceiver(const Layer *layer)
{
    return layer->isContentShown() && !layer->bounds().isEmpty();
}

// The plane z = 0 after a transform to texels. The depth at a point (x, y) is x * result.x + y * result.y + result.w,
// from 0 at the near plane to 1 at the far plane.
QVector4D depthPlane(const QMatrix4x4 &toTexels)
{
    const auto determinant = [&](int i, int j, int k) {
        const auto row = [&](int index) {
            return std::array<double, 3>{toTexels(index, 0), toTexels(index, 1), toTexels(index, 3)};
        };
        const auto [a, b, c] = std::array{row(i), row(j), row(k)};
        return a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0])
            + a[2] * (b[0] * c[1] - b[1] * c[0]);
    };
    const double flat = determinant(0, 1, 3);
    const double divisor = 2 * (flat != 0 ? flat : 1e-12);
    return {float(-determinant(1, 2, 3) / divisor), float(determinant(0, 2, 3) / divisor), 0,
            float(determinant(0, 1, 2) / divisor + 0.5)};
}

} // namespace

void CastShadowPass::componentComplete()
{
    LayerPass::componentComplete();
    if (isLive())
        state().background()->hold(this);
    connect(m_listed, &ListedReceivers::nodesChanged, this, &CastShadowPass::lookChanged);
    connect(this, &CastShadowPass::lookChanged, this, [this] { m_slide.forget(); });
}

void CastShadowPass::place(const Below &below)
{
    m_frame = {};
    m_receivers.clear();
    m_widestSigma = 0;
    const bool shown = effect().opacity() > 0 && ownLayer().casts();
    if (const Object3D *light = shown ? state().lights().choose(m_light, effect().owner()) : nullptr)
        fitLight(light, below.layers);
    const QRectF shaded = m_frame.isEmpty() ? QRectF() : findReceivers(below);
    for (const Receiver &receiver : std::as_const(m_receivers))
        receiver.depthView->request(receiver.area);
    m_listed->fit(state());

    aimLightView(!shaded.isEmpty());
    m_crop = steadyCrop(m_crop, shaded, state().camera().grid());
    m_target->setWanted(m_crop);
    m_target->setArea(shaded & m_crop);
    emit effect().outdated();
}

void CastShadowPass::fitLight(const Object3D *light, const QList<Layer *> &below)
{
    static const Property<bool> castsShadows("castsShadows");
    const SceneContent &casters = *ownLayer().castingContent();
    const auto casts = [&](const Extent::Part &part) {
        const Object3D *node = casters.nodeOf(part);
        return node && (part.itemRoot || castsShadows.read(node));
    };
    Selection::Parts parts;
    for (const Extent::Part &part : casters.extent().parts()) {
        if (casts(part))
            parts.push_back(&part);
    }
    m_selection.choose(casters, parts);
    const Box bounds = casters.boundsIn({}, state().camera(), casts);
    if (bounds.isEmpty())
        return;
    float gap = state().background()->distanceTo(bounds);
    for (const Layer *lower : below) {
        if (isReceiver(lower) && distance(lower->hull(), bounds) < gap)
            gap = std::min(gap, lower->content()->distanceTo(bounds));
    }
    m_frame = LightFrame(light, casters, casts, bounds, state().camera(), m_sigmaPerGap, gap);
    if (assign(m_cameraLayers, state().camera().layers))
        m_slide.forget();
    m_lightView->keepPicture(m_slide.follow(m_frame, casters, parts));
    if (m_frame.inside && !casters.isUnbounded()) {
        Report::warn(effect().owner(), QStringLiteral("light"),
                     tr("Its light is within the layer's bounds, so only part of the shadow is drawn. Move the light "
                        "away from the layer."));
    }
}

// Returns the part of the view that the shadow can fall on.
QRectF CastShadowPass::findReceivers(const Below &below)
{
    QRectF shaded = shadedArea(*state().background(), nullptr);
    const Beam::Planes beam = m_frame.beam.planes(m_frame.fromScene);
    for (const Layer *lower : below.layers) {
        if (isReceiver(lower) && mayTouch(beam, lower->hull()))
            shaded |= shadedArea(*lower->content(), &lower->transform()) & lower->bounds();
    }
    if (shaded.isEmpty())
        return {};

    // A layer that catches no shadow is listed too, since it hides the shadow on the receivers under it.
    addReceiver(nullptr, below.depth, shaded);
    for (Layer *lower : below.layers) {
        if (isReceiver(lower) && lower->bounds().intersects(shaded))
            addReceiver(lower, lower->depthView(), shaded & lower->bounds());
    }
    return shaded;
}

void CastShadowPass::addReceiver(Layer *layer, RegionUnion *sharedView, const QRectF &area)
{
    if (m_listed->isEmpty()) {
        m_receivers.append({layer, sharedView, area, layer != nullptr});
    } else if (const ListedReceivers::Depth own = m_listed->depthOf(layer, state()); own.view) {
        m_receivers.append({layer, own.view, area, layer && own.hasTranslucent});
    }
}

// Returns the part of the view where the beam meets `content`. Pixels that wrote no depth count as lying in `plane`.
QRectF CastShadowPass::shadedArea(const SceneContent &content, const QMatrix4x4 *plane)
{
    if (content.isUnbounded()) {
        m_widestSigma = std::numeric_limits<float>::max();
        return state().whole();
    }
    const Beam::Planes beam = m_frame.beam.planes(m_frame.fromScene);
    const QMatrix4x4 fromLight = state().toTexels() * m_frame.fromScene.inverted();
    const auto seen = [&](const Box &box, const QMatrix4x4 &toScene) {
        const QList<QVector3D> corners = m_frame.beam.cut(box, m_frame.fromScene * toScene);
        m_widestSigma = std::max(m_widestSigma, m_frame.widestSigma(corners, m_sigmaPerGap));
        return seenArea(corners, fromLight);
    };
    constexpr float vast = 1e5;
    QRectF area = plane ? seen({{-vast, -vast, 0}, {vast, vast, 0}}, *plane) : QRectF();
    for (const Extent::Part &part : content.extent().parts()) {
        if (mayTouch(beam, part.inScene))
            area |= seen(part.box, part.transform);
    }
    return grown(area, 4) & state().whole();
}

void CastShadowPass::aimLightView(bool needed)
{
    m_lightView->setArea(needed ? QRectF({}, m_frame.size) : QRectF());
    if (!needed)
        return;
    if (assign(m_toClip, m_frame.projection() * m_frame.fromScene))
        m_lightView->setProperty("toClip", m_toClip);
    if (assign(m_nearOverFar, m_frame.perspective ? m_frame.nearDepth / m_frame.farDepth : 1))
        emit nearOverFarChanged();
    if (assign(m_eyeInside, m_frame.inside))
        emit eyeInsideChanged();
    const float depth = (m_frame.farDepth - m_frame.nearDepth) / (m_frame.perspective ? m_frame.farDepth : 1);
    const auto span = float(m_sigmaPerGap * depth / m_frame.texel);
    // A span under one texel makes no visible difference, and 0 saves a pass.
    if (assign(m_sigmaSpan, span > 1 ? span : 0))
        emit sigmaSpanChanged();
    // The blocker search in cast.frag blends the two levels around 1.6 × 1.06 σ.
    if (assign(m_levels, 1 + int(std::log2(std::clamp(1.7F * m_widestSigma, 2.F, 2048.F)))))
        emit levelsChanged();
}

void CastShadowPass::makeQuads()
{
    const CameraState &camera = state().camera();
    // The shader measures from this point in the light's space, to keep its precision far from the scene's origin.
    const QVector3D anchor =
        m_frame.perspective ? QVector3D() : QVector3D(QVector2D(m_frame.window.topLeft()), m_frame.nearDepth);
    QMatrix4x4 toLight;
    toLight.translate(-anchor);
    toLight = toLight * m_frame.fromScene * camera.pose * camera.fromTexels;
    const QVector4D castersMap =
        QVector4D(1, -1, float(anchor.x() - m_frame.window.left()), float(m_frame.window.bottom() - anchor.y()))
        / float(m_frame.texel);

    QList<Quad> quads;
    for (const Receiver &receiver : std::as_const(m_receivers)) {
        const TextureRegion *depth = receiver.depthView ? receiver.depthView->output() : nullptr;
        if (!depth)
            continue;
        const TextureRegion *content = receiver.layer ? receiver.layer->hiddenView()->output() : depth;
        Quad quad{
            Quad::Cast, receiver.area.toAlignedRect(), {depth->texture(), content->texture(), m_casters->texture()}};
        quad << depth->map() << content->map()
             << (receiver.layer ? depthPlane(camera.toTexels * receiver.layer->transform()) : QVector4D(0, 0, 0, 0.5F))
             << toLight << castersMap << QVector4D(m_frame.coneAxis, m_frame.coneOuter)
             << QVector2D(float(m_frame.size.width()), float(m_frame.size.height())) << m_casters->map().toVector2D()
             << QVector2D(m_frame.nearDepth - anchor.z(), m_frame.farDepth - m_frame.nearDepth) << m_frame.coneInner
             << float(m_frame.perspective) << m_sigmaPerGap << float(receiver.layer ? receiver.layer->fade() : 0)
             << float(receiver.catchesOnPlane);
        quads.append(quad);
    }
    setQuads(quads);
}

} // namespace Shadows3D
