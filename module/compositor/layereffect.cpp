#include "compositor/layereffect.h"

#include "core/report.h"

namespace Shadows3D {

LayerEffect::~LayerEffect()
{
    if (m_layer)
        m_layer->remove(this);
}

void LayerEffect::componentComplete()
{
    m_lineage.setNode(qobject_cast<Object3D *>(m_owner));
    connect(this, &LayerEffect::setupChanged, this, &LayerEffect::locate);
    connect(&m_lineage, &Lineage::rearranged, this, &LayerEffect::locate);
    connect(&m_lineage, &Lineage::restyled, this, &LayerEffect::invalidate);
    connect(this, &LayerEffect::sourceRectChanged, this, &LayerEffect::invalidate);
    locate();
}

void LayerEffect::startIn(QQuickItem *parent, double z)
{
    if (m_item) {
        m_item->setParentItem(parent);
        m_item->setZ(z);
    }
    if (assign(m_live, true))
        emit liveChanged();
}

void LayerEffect::stop()
{
    if (!assign(m_live, false))
        return;
    emit liveChanged();
    if (m_item) {
        unload(m_item);
        m_item->setParentItem(nullptr);
    }
}

void LayerEffect::locate()
{
    setLayer(findLayer());
    if (!m_layer)
        QMetaObject::invokeMethod(this, &LayerEffect::warnIfLost, Qt::QueuedConnection);
}

void LayerEffect::invalidate()
{
    if (m_layer)
        m_layer->invalidate();
}

void LayerEffect::setLayer(Layer *layer)
{
    if (layer == m_layer)
        return;
    stop();
    if (m_layer)
        m_layer->remove(this);
    m_layer = layer;
    if (layer)
        addTo(layer);
    emit layerChanged();
}

void LayerEffect::warnIfLost()
{
    // The view may have been completed after this effect.
    setLayer(findLayer());
    if (!m_layer && m_lineage.isInScene() && !whyLost().isEmpty())
        Report::warn(m_owner, QStringLiteral("layer"), whyLost());
}

} // namespace Shadows3D
