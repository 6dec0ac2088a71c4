#include "compositor/shadoweffect.h"

#include "compositor/compositor.h"

namespace Shadows3D {

void ShadowEffect::componentComplete()
{
    const auto listen = [this] {
        m_listener.listen({m_amount}, this, &ShadowEffect::followAmount);
        invalidateLayer();
    };
    connect(this, &ShadowEffect::needsChanged, this, listen);
    connect(this, &LayerEffect::liveChanged, this, [this] { setReceivers({}); });
    m_watcher.watch(owner(), Watcher::Declared);
    connect(&m_watcher, &Watcher::changed, this, &ShadowEffect::outdated);
    LayerEffect::componentComplete();
}

QVariantList ShadowEffect::receivers() const
{
    QVariantList layers;
    for (Layer *layer : m_receivers) {
        if (layer)
            layers.append(QVariant::fromValue<QObject *>(layer));
    }
    return layers;
}

void ShadowEffect::start(int index)
{
    if (assign(m_opacity, lineage().opacityBelow(layer()->node())))
        emit opacityChanged();
    startAt(m_above ? index + 1 : index - Layer::maximumShadows);
}

void ShadowEffect::place(const QList<Layer *> &below)
{
    if (!isLive())
        return;
    emit placing(below);
    const QRectF painted = m_amount && m_opacity > 0 ? m_amount->area() : QRectF();
    if (RegionUnion *occluder = layer()->occluder())
        occluder->request(painted);

    QList<QPointer<Layer>> touched;
    if (m_clipped && !painted.isEmpty()) {
        layer()->compositor()->coverage()->request(painted);
        for (Layer *lower : below) {
            if (lower->isContentShown() && lower->bounds().intersects(painted))
                touched.append(lower);
        }
    }
    setReceivers(touched);
}

void ShadowEffect::forgetReceiver(const Layer *receiver)
{
    if (m_receivers.removeOne(receiver))
        emit receiversChanged();
}

Layer *ShadowEffect::findLayer()
{
    for (const Object3D *node : lineage().nodes()) {
        if (Layer *layer = Layer::of(node))
            return layer;
    }
    return nullptr;
}

QString ShadowEffect::whyLost() const
{
    return tr(
        "It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer that holds the content.");
}

void ShadowEffect::followAmount()
{
    if (isLive() && (m_clipped || layer()->occluder()))
        layer()->compositor()->viewState()->requestFrame();
}

void ShadowEffect::setReceivers(const QList<QPointer<Layer>> &receivers)
{
    if (assign(m_receivers, receivers))
        emit receiversChanged();
}

} // namespace Shadows3D
