#include "compositor/layereffect.h"

#include "core/report.h"

namespace Shadows3D {

LayerEffect::LayerEffect(QObject *parent) : QObject(parent) { }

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
    const auto tellLayer = [this] {
        if (m_layer)
            m_layer->invalidate();
    };
    connect(&m_lineage, &Lineage::changed, this, tellLayer);
    connect(this, &LayerEffect::needsChanged, this, tellLayer);
    m_watcher.watch(m_owner, Watcher::Declared);
    connect(&m_watcher, &Watcher::changed, this, &LayerEffect::outdated);
    locate();
}

QVariantList LayerEffect::receivers() const
{
    QVariantList layers;
    for (Layer *layer : m_receivers) {
        if (layer)
            layers.append(QVariant::fromValue<QObject *>(layer));
    }
    return layers;
}

void LayerEffect::start(QQuickItem *layerPicture, int position)
{
    if (m_picture) {
        m_picture->setParentItem(layerPicture);
        m_picture->setZ(m_above ? position : position - 1e6);
    }
    const double opacity = m_maskOutput ? 1 : m_lineage.opacityBelow(m_layer->node());
    if (std::exchange(m_opacity, opacity) != opacity)
        emit opacityChanged();
    if (!std::exchange(m_live, true))
        emit liveChanged();
}

void LayerEffect::stop()
{
    if (!std::exchange(m_live, false))
        return;
    emit liveChanged();
    setLayersBelow({});
    if (m_picture) {
        unload(m_picture);
        m_picture->setParentItem(nullptr);
    }
}

void LayerEffect::leave()
{
    setLayer(nullptr);
}

void LayerEffect::setLayersBelow(const QList<Layer *> &layers)
{
    QList<QPointer<Layer>> touched;
    if (m_live && !m_footprint.isEmpty()) {
        for (Layer *layer : layers) {
            if (layer->isContentShown() && layer->bounds().intersects(m_footprint))
                touched.append(layer);
        }
    }
    if (std::exchange(m_receivers, touched) != touched)
        emit receiversChanged();
}

void LayerEffect::locate()
{
    setLayer(findLayer());
    if (!m_layer)
        QMetaObject::invokeMethod(this, &LayerEffect::warnIfLost, Qt::QueuedConnection);
}

Layer *LayerEffect::findLayer()
{
    disconnect(m_onlyLayer);
    if (m_source)
        return m_source;
    if (m_maskOutput) {
        Compositor *compositor = Compositor::showing(m_lineage.nodes());
        // A material that is the value of a property has no place in the tree, but what holds it has.
        // That may be in its destructor, which only dynamic_cast notices.
        for (QObject *holder = m_owner; !compositor && holder; holder = holder->parent()) {
            Lineage lineage;
            lineage.setNode(holder->inherits("QQuick3DViewport") ? readObject(holder, "scene")
                                                                 : dynamic_cast<Object3D *>(holder));
            compositor = Compositor::showing(lineage.nodes());
        }
        if (!compositor)
            return nullptr;
        m_onlyLayer = connect(compositor, &Compositor::membersChanged, this, &LayerEffect::locate);
        return compositor->members().size() == 1 ? compositor->members().constFirst() : nullptr;
    }
    for (const Object3D *node : m_lineage.nodes()) {
        if (Layer *layer = Layer::of(node))
            return layer;
    }
    return nullptr;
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
        layer->add(this);
    emit layerChanged();
}

void LayerEffect::warnIfLost()
{
    // The view may have been completed after this pass.
    setLayer(findLayer());
    if (m_layer || !m_lineage.isInScene())
        return;
    Report::warn(m_owner, QStringLiteral("layer"),
                 m_maskOutput
                     ? tr("It is not in a ShadowView that has exactly one layer, so it shows no shadow. Set source "
                          "to the ShadowLayer that casts.")
                     : tr("It is not inside a ShadowLayer, so nothing casts it. Move it into the ShadowLayer "
                          "that holds the content."));
}

} // namespace Shadows3D
