#include "layers/layereffects.h"

#include "core/report.h"
#include "layers/layerpass.h"
#include "layers/maskeffect.h"

namespace Shadows3D {

QRectF LayerEffects::sourceRect() const
{
    QRectF area;
    for (const ShadowEffect *shadow : m_shadows)
        area |= shadow->opacity() > 0 ? shadow->sourceRect() : QRectF();
    for (const MaskEffect *mask : m_masks)
        area |= mask->sourceRect();
    return area;
}

QRectF LayerEffects::paintedArea() const
{
    QRectF area;
    for (const ShadowEffect *shadow : m_shadows)
        area |= shadow->isLive() && shadow->opacity() > 0 ? shadow->paintedArea() : QRectF();
    return area;
}

bool LayerEffects::hasGlass() const
{
    const auto isGlass = [](const ShadowEffect *each) {
        return each->isBeneath() && each->isLive() && each->opacity() > 0;
    };
    return std::any_of(m_shadows.begin(), m_shadows.end(), isGlass);
}

void LayerEffects::add(ShadowEffect *shadow)
{
    m_shadows.append(shadow);
    m_layer->invalidate();
}

void LayerEffects::add(MaskEffect *mask)
{
    m_masks.append(mask);
    m_layer->invalidate();
}

void LayerEffects::remove(const Effect *effect)
{
    m_shadows.removeOne(effect);
    m_masks.removeOne(effect);
    m_layer->invalidate();
}

void LayerEffects::removeAll()
{
    while (!m_shadows.isEmpty())
        m_shadows.constLast()->setGroup(nullptr);
    while (!m_masks.isEmpty())
        m_masks.constLast()->setGroup(nullptr);
}

void LayerEffects::stop()
{
    for (ShadowEffect *shadow : QList(m_shadows))
        shadow->stop();
    for (MaskEffect *mask : QList(m_masks))
        mask->stop();
}

void LayerEffects::forget(Layer *lower)
{
    for (ShadowEffect *shadow : QList(m_shadows)) {
        QVariantList layers = shadow->clipLayers();
        layers.removeOne(QVariant::fromValue<QObject *>(lower));
        shadow->setClipLayers(layers);
    }
}

bool LayerEffects::start()
{
    const QList<Inventory::Entry> &entries = m_layer->content()->inventory().entries();
    const auto position = [&](const ShadowEffect *shadow) {
        const auto isOwner = [&](const Inventory::Entry &entry) { return entry.node == shadow->owner(); };
        return std::find_if(entries.begin(), entries.end(), isOwner) - entries.begin();
    };
    const auto isLoading = [&](Effect *effect) { return !effect->isLoaded(m_layer->state().clock()); };
    QList<ShadowEffect *> shadows = m_shadows;
    QList<MaskEffect *> masks = m_masks;
    const qsizetype loading = shadows.removeIf(isLoading) + masks.removeIf(isLoading);
    if (shadows.size() > 1)
        std::stable_sort(shadows.begin(), shadows.end(), [&](auto *a, auto *b) { return position(a) < position(b); });
    if (shadows.size() > maximumShadows) {
        Report::warn(m_layer->node(), QStringLiteral("shadows"),
                     Layer::tr("A layer draws its first %1 shadows only. Remove some.").arg(maximumShadows));
    }
    for (int i = 0; i < shadows.size(); ++i) {
        if (i < maximumShadows)
            startShadow(shadows.at(i), i);
        else
            shadows.at(i)->stop();
    }
    for (MaskEffect *mask : std::as_const(masks))
        mask->startUnlessLooped();
    return loading == 0;
}

void LayerEffects::startShadow(ShadowEffect *shadow, int index)
{
    shadow->setOpacity(shadow->lineage().opacityBelow(m_layer->node()));
    // The layer's content has a z of 0.
    const double under = index - maximumShadows;
    const double z = shadow->isAbove() ? index + 1 : shadow->isBeneath() ? under / (maximumShadows + 1) : under;
    // A blend mode needs the background, so such a shadow stays out of the picture of a faded layer.
    shadow->start(shadow->blends() && m_layer->faded() ? m_layer->faded() : m_layer->item(), z);
    if (!shadow->casters().isEmpty()) {
        Report::warn(shadow->owner(), QStringLiteral("casters"),
                     ShadowEffect::tr("It is in a ShadowLayer, whose whole content casts it, so casters is ignored. "
                                      "Clear casters, or move the shadow out of the layer."));
    }
}

void LayerEffects::redrawUsers()
{
    for (ShadowEffect *shadow : std::as_const(m_shadows))
        emit shadow->outdated();
    for (MaskEffect *mask : std::as_const(m_masks))
        mask->redrawUsers();
}

void LayerEffects::place(const Below &below)
{
    // Of two layers with masks, the upper is drawn first, since its shadow may fall on a material in the lower layer.
    const int order = -2 * int(below.layers.size());
    m_layer->hiddenView()->setDrawOrder(m_masks.isEmpty() ? DrawOrder::Layers : DrawOrder::MaskedLayers,
                                        m_masks.isEmpty() ? 0 : order);
    for (MaskEffect *mask : std::as_const(m_masks)) {
        if (mask->output())
            mask->output()->setDrawOrder(DrawOrder::MaskedLayers, order + 1);
    }
    for (ShadowEffect *shadow : QList(m_shadows)) {
        if (shadow->isLive())
            placeShadow(shadow, below);
    }
}

void LayerEffects::placeShadow(ShadowEffect *shadow, const Below &below)
{
    if (auto *pass = shadow->pass<LayerPass>())
        pass->place(below);
    const QRectF painted = shadow->opacity() > 0 ? shadow->paintedArea() : QRectF();
    if (RegionUnion *occluder = m_layer->occluder())
        occluder->request(painted);

    QVariantList touched;
    if (shadow->isClipped() && !painted.isEmpty()) {
        below.coverage->request(painted);
        for (Layer *lower : below.layers) {
            if (lower->isContentShown() && lower->bounds().intersects(painted))
                touched.append(QVariant::fromValue<QObject *>(lower));
        }
    }
    shadow->setClipLayers(touched);
}

void LayerEffects::makeQuads()
{
    for (const ShadowEffect *shadow : QList(m_shadows)) {
        if (auto *pass = shadow->pass<LayerPass>())
            pass->makeQuads();
    }
}

} // namespace Shadows3D
