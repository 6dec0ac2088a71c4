#include "shadow/shadoweffect.h"

namespace Shadows3D {

void ShadowEffect::componentComplete()
{
    connect(this, &ShadowEffect::needsChanged, this, [this] {
        m_listener.listen({m_amount}, this, &ShadowEffect::followAmount);
        invalidate();
    });
    connect(this, &Effect::liveChanged, this, [this] {
        setClipLayers({});
        // A Loader destroys its old item only later, and the pass in that item must not be called meanwhile.
        if (!isLive())
            m_pass = nullptr;
    });
    m_watcher.watch(owner(), Watcher::Declared);
    connect(&m_watcher, &Watcher::changed, this, &ShadowEffect::outdated);
    connect(&m_watcher, &Watcher::restructured, this, &ShadowEffect::objectsChanged);
    Effect::componentComplete();
}

void ShadowEffect::setCasters(const QVariantList &casters)
{
    m_casters = toNodes(casters);
    emit castersChanged();
    emit needsChanged();
}

void ShadowEffect::setOpacity(double opacity)
{
    if (assign(m_opacity, !m_needsFloats || group()->state().canDraw(Device::FloatTargets) ? opacity : 0))
        emit opacityChanged();
}

void ShadowEffect::setClipLayers(const QVariantList &layers)
{
    if (assign(m_clipLayers, layers))
        emit clipLayersChanged();
}

void ShadowEffect::followAmount()
{
    if (isLive() && (m_clipped || group()->followsPaintedArea()))
        group()->state().requestFrame();
}

} // namespace Shadows3D
