#pragma once

#include "compositor/layereffect.h"

namespace Shadows3D {

// The effect of a shadow. It belongs to the nearest layer above it, and is painted beside that layer's content.
class ShadowEffect : public Shadows3D::LayerEffect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShadowEffect)
    // Whether it is painted over the content.
    Q_PROPERTY(bool above MEMBER m_above NOTIFY needsChanged)
    // Its area takes in all that the shadow paints.
    Q_PROPERTY(Shadows3D::TextureRegion *amount MEMBER m_amount NOTIFY needsChanged)
    // Whether it is painted only on the background and on lower layers.
    Q_PROPERTY(bool clipped MEMBER m_clipped NOTIFY needsChanged)

    // Its own opacity, inherited from below the layer: the layer's is in its alpha already.
    Q_PROPERTY(double opacity READ opacity NOTIFY opacityChanged)
    // The lower layers that a clipped shadow touches, bottom first.
    Q_PROPERTY(QVariantList receivers READ receivers NOTIFY receiversChanged)

public:
    using LayerEffect::LayerEffect;

    void componentComplete() override;

    [[nodiscard]] double opacity() const { return m_opacity; }
    [[nodiscard]] QVariantList receivers() const;

    // `index` is its place among the layer's shadows.
    void start(int index);
    // Asks the shared views for the area that it paints.
    void place(const QList<Layer *> &below);
    void forgetReceiver(const Layer *receiver);

signals:
    void needsChanged();
    void opacityChanged();
    void receiversChanged();
    // The first thing that place() does, for a shadow whose amount depends on the layers below.
    void placing(const QList<Shadows3D::Layer *> &below);
    // The layer, the camera or a property of the owner has changed.
    void outdated();

protected:
    [[nodiscard]] Layer *findLayer() override;
    void addTo(Layer *layer) override { layer->add(this); }
    [[nodiscard]] QString whyLost() const override;

private:
    void followAmount();
    void setReceivers(const QList<QPointer<Layer>> &receivers);

    bool m_above = false;
    QPointer<TextureRegion> m_amount;
    bool m_clipped = false;
    double m_opacity = 1;
    QList<QPointer<Layer>> m_receivers;
    RegionListener m_listener;
    Watcher m_watcher;
};

} // namespace Shadows3D
