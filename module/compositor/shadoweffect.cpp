#include "compositor/shadoweffect.h"

#include "compositor/compositor.h"
#include "core/report.h"

namespace Shadows3D {

ShadowEffect::~ShadowEffect()
{
    delete std::exchange(m_inScene, nullptr);
}

void ShadowEffect::componentComplete()
{
    const auto listen = [this] {
        m_listener.listen({m_amount}, this, &ShadowEffect::followAmount);
        invalidate();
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
    setOpacity(lineage().opacityBelow(layer()->node()), *layer()->compositor()->viewState());
    const double under = index - Layer::maximumShadows;
    startIn(layer()->item(), m_above ? index + 1 : m_beneath ? under / (Layer::maximumShadows + 1) : under);
    if (!m_casters.isEmpty()) {
        Report::warn(
            owner(), QStringLiteral("casters"),
            tr("It is in a ShadowLayer, whose whole content casts it, so casters is ignored. Clear casters, or "
               "move the shadow out of the layer."));
    }
}

void ShadowEffect::startInScene(double opacity)
{
    setOpacity(opacity, *m_inScene->compositor()->viewState());
    startIn(m_inScene->compositor(), 0);
}

void ShadowEffect::setCasters(const QVariantList &casters)
{
    m_casters = toNodes(casters);
    if (m_inScene)
        m_inScene->forgetCasters();
    emit needsChanged();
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
    return m_needsLayer
        ? tr("It needs a ShadowLayer to be drawn over. Move it into the ShadowLayer that holds the content.")
        : QString();
}

void ShadowEffect::locate()
{
    const bool inScene = !m_needsLayer && !findLayer();
    if (!inScene && m_inScene) {
        stop();
        const std::unique_ptr<SceneShadow> left(std::exchange(m_inScene, nullptr));
        emit inSceneChanged();
    }
    LayerEffect::locate();
    if (!inScene)
        return;
    if (!m_inScene) {
        m_inScene = new SceneShadow(this, lineage());
        emit inSceneChanged();
    }
    m_inScene->locate();
}

void ShadowEffect::invalidate()
{
    LayerEffect::invalidate();
    if (m_inScene)
        m_inScene->invalidate();
}

void ShadowEffect::setOpacity(double opacity, const ViewState &state)
{
    if (assign(m_opacity, !m_needsFloats || state.canDraw(Device::FloatTargets) ? opacity : 0))
        emit opacityChanged();
}

void ShadowEffect::followAmount()
{
    if (isLive() && (m_inScene || m_clipped || layer()->occluder()))
        (m_inScene ? m_inScene->compositor() : layer()->compositor())->viewState()->requestFrame();
}

void ShadowEffect::setReceivers(const QList<QPointer<Layer>> &receivers)
{
    if (assign(m_receivers, receivers))
        emit receiversChanged();
}

} // namespace Shadows3D
