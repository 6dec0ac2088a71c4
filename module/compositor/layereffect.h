#pragma once

#include "compositor/layer.h"

namespace Shadows3D {

// What a shadow or a mask holds to find its layer, and to tell it what it needs. It knows nothing of the look.
class LayerEffect : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dLayerEffect)
    QML_UNCREATABLE("")
    // The public object.
    Q_PROPERTY(QObject *owner MEMBER m_owner NOTIFY setupChanged)
    // A Loader, or an item of Loaders. While the effect is live, it is a child of the layer's item.
    Q_PROPERTY(QQuickItem *item MEMBER m_item NOTIFY setupChanged)
    // The part of the layer that it reads, which may reach past the view.
    Q_PROPERTY(QRectF sourceRect MEMBER m_sourceRect NOTIFY sourceRectChanged)

    // `layer` and its hidden view are there for as long as `live` is true, and a little longer.
    Q_PROPERTY(bool live READ isLive NOTIFY liveChanged)
    Q_PROPERTY(Shadows3D::Layer *layer READ layer NOTIFY layerChanged)

public:
    using QObject::QObject;
    ~LayerEffect() override;
    Q_DISABLE_COPY_MOVE(LayerEffect)

    void componentComplete() override;

    [[nodiscard]] QObject *owner() const { return m_owner; }
    [[nodiscard]] QRectF sourceRect() const { return m_live ? m_sourceRect : QRectF(); }
    [[nodiscard]] bool isLive() const { return m_live; }
    [[nodiscard]] Layer *layer() const { return m_layer; }

    // An effect is not started before the QML that declares it has been loaded.
    bool isLoaded(FrameClock &clock) { return m_incubation.isOver(this, clock); }
    void stop();
    void leaveLayer() { setLayer(nullptr); }

signals:
    void setupChanged();
    void sourceRectChanged();
    void liveChanged();
    void layerChanged();

protected:
    [[nodiscard]] virtual Layer *findLayer() = 0;
    virtual void addTo(Layer *layer) = 0;
    // The warning for when it has no layer, if it needs one.
    [[nodiscard]] virtual QString whyLost() const = 0;

    [[nodiscard]] const Lineage &lineage() const { return m_lineage; }
    virtual void locate();
    virtual void invalidate();
    // A layer's content is at a `z` of 0.
    void startIn(QQuickItem *parent, double z);

private:
    void setLayer(Layer *layer);
    void warnIfLost();

    QPointer<QObject> m_owner;
    QPointer<QQuickItem> m_item;
    QRectF m_sourceRect;
    Lineage m_lineage;
    Incubation m_incubation;
    Layer *m_layer = nullptr; // which calls leaveLayer() before it goes
    bool m_live = false;
};

} // namespace Shadows3D
