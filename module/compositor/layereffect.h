#pragma once

#include "compositor/layer.h"

namespace Shadows3D {

// The handle inside a shadow or a mask: finds its layer, and tells it what it needs. It knows nothing of the look.
class LayerEffect : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dLayerEffect)
    // The public object. A shadow belongs to the nearest layer above it.
    Q_PROPERTY(QObject *owner MEMBER m_owner NOTIFY setupChanged)
    // A mask has an maskOutput, the tap that materials sample, and belongs to `source`. A material with no source
    // belongs to the only layer of its view.
    Q_PROPERTY(QQuickItem *maskOutput MEMBER m_maskOutput NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::Layer *source MEMBER m_source NOTIFY setupChanged)
    // Is put into the layer's picture, under the content or above it.
    Q_PROPERTY(QQuickItem *picture MEMBER m_picture NOTIFY setupChanged)
    Q_PROPERTY(bool above MEMBER m_above NOTIFY setupChanged)
    // The part of the layer that it reads, which may reach past the view. In the compositor's texels.
    Q_PROPERTY(QRectF sourceRect MEMBER m_sourceRect NOTIFY needsChanged)
    // Where it wants to know the layers below.
    Q_PROPERTY(QRectF footprint MEMBER m_footprint NOTIFY needsChanged)

    // `layer` and its compositor are there for as long as `live` is true, and a little longer.
    Q_PROPERTY(bool live READ isLive NOTIFY liveChanged)
    Q_PROPERTY(Shadows3D::Layer *layer READ layer NOTIFY layerChanged)
    // A shadow's own opacity, inherited from below the layer: the layer's is in its alpha already.
    Q_PROPERTY(double opacity READ opacity NOTIFY opacityChanged)
    // The layers below that `footprint` touches, bottom first.
    Q_PROPERTY(QVariantList receivers READ receivers NOTIFY receiversChanged)

public:
    explicit LayerEffect(QObject *parent = nullptr);
    ~LayerEffect() override;
    Q_DISABLE_COPY_MOVE(LayerEffect)

    void classBegin() override { }
    void componentComplete() override;

    [[nodiscard]] QObject *owner() const { return m_owner; }
    [[nodiscard]] QQuickItem *maskOutput() const { return m_maskOutput; }
    [[nodiscard]] QRectF sourceRect() const { return m_live && m_opacity > 0 ? m_sourceRect : QRectF(); }
    [[nodiscard]] bool isLive() const { return m_live; }
    [[nodiscard]] Layer *layer() const { return m_layer; }
    [[nodiscard]] double opacity() const { return m_opacity; }
    [[nodiscard]] QVariantList receivers() const;

    // Called by its layer. `position` counts from 1.
    void start(QQuickItem *layerPicture, int position);
    void stop();
    void leave();
    void setLayersBelow(const QList<Layer *> &layers);

signals:
    void setupChanged();
    void needsChanged();
    void liveChanged();
    void layerChanged();
    void opacityChanged();
    void receiversChanged();
    // The layer, the camera or a property of the owner has changed.
    void outdated();

private:
    void locate();
    [[nodiscard]] Layer *findLayer();
    void setLayer(Layer *layer);
    void warnIfLost();

    QPointer<QObject> m_owner;
    QPointer<QQuickItem> m_maskOutput;
    QPointer<Layer> m_source;
    QPointer<QQuickItem> m_picture;
    bool m_above = false;
    QRectF m_sourceRect;
    QRectF m_footprint;

    Lineage m_lineage;
    Watcher m_watcher;
    Layer *m_layer = nullptr; // which calls leave() before it goes
    QMetaObject::Connection m_onlyLayer;
    bool m_live = false;
    double m_opacity = 1;
    QList<QPointer<Layer>> m_receivers;
};

} // namespace Shadows3D
