#pragma once

#include "compat/propertytypes.h"
#include "compositor/layereffect.h"
#include "compositor/sceneshadow.h"

namespace Shadows3D {

// The effect of a shadow. It belongs to the nearest layer above it, and is painted beside that layer's content. With no
// layer above it, it is drawn in the scene.
class ShadowEffect : public Shadows3D::LayerEffect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShadowEffect)
    // Whether it is painted over a layer's content, and whether it cannot be drawn in the scene.
    Q_PROPERTY(bool above MEMBER m_above NOTIFY needsChanged)
    Q_PROPERTY(bool needsLayer MEMBER m_needsLayer NOTIFY needsChanged)
    // Whether it is painted right under the content, over the layer's other shadows.
    Q_PROPERTY(bool beneath MEMBER m_beneath NOTIFY needsChanged)
    // Whether it is drawn through textures of floats.
    Q_PROPERTY(bool needsFloats MEMBER m_needsFloats NOTIFY needsChanged)
    // Its area takes in all that the shadow paints.
    Q_PROPERTY(Shadows3D::TextureRegion *amount MEMBER m_amount NOTIFY needsChanged)
    // How many amounts it paints, one over the other.
    Q_PROPERTY(int paints MEMBER m_paints NOTIFY needsChanged)
    // Nodes, for a shadow in the scene.
    Q_PROPERTY(QVariantList casters READ casterList WRITE setCasters NOTIFY needsChanged)
    // Whether it is painted only on the background and on lower layers.
    Q_PROPERTY(bool clipped MEMBER m_clipped NOTIFY needsChanged)

    // Null in a layer. Like `layer`, it is there for as long as `live` is true.
    Q_PROPERTY(Shadows3D::SceneShadow *inScene READ inScene NOTIFY inSceneChanged)
    // Its own opacity, inherited from below the layer or the casters: theirs is in their alpha already. It is 0
    // if the device cannot draw the shadow.
    Q_PROPERTY(double opacity READ opacity NOTIFY opacityChanged)
    // The lower layers that a clipped shadow touches, bottom first.
    Q_PROPERTY(QVariantList receivers READ receivers NOTIFY receiversChanged)

public:
    using LayerEffect::LayerEffect;
    ~ShadowEffect() override;
    Q_DISABLE_COPY_MOVE(ShadowEffect)

    void classBegin() override { preparePropertyType(this, "ShadowFill"); }

    void componentComplete() override;

    [[nodiscard]] SceneShadow *inScene() const { return m_inScene; }
    [[nodiscard]] const QList<QPointer<Object3D>> &casters() const { return m_casters; }
    [[nodiscard]] QVariantList casterList() const { return toVariants(m_casters); }
    [[nodiscard]] TextureRegion *amount() const { return m_amount; }
    [[nodiscard]] int paints() const { return m_paints; }
    [[nodiscard]] bool isClipped() const { return m_clipped; }
    [[nodiscard]] double opacity() const { return m_opacity; }
    [[nodiscard]] QVariantList receivers() const;

    // `index` is its place among the layer's shadows.
    void start(int index);
    void startInScene(double opacity);
    void setCasters(const QVariantList &casters);
    // Asks the shared views for the area that it paints.
    void place(const QList<Layer *> &below);
    void forgetReceiver(const Layer *receiver);

signals:
    void needsChanged();
    void inSceneChanged();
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
    void locate() override;
    void invalidate() override;

private:
    void setOpacity(double opacity, const ViewState &state);
    void followAmount();
    void setReceivers(const QList<QPointer<Layer>> &receivers);

    SceneShadow *m_inScene = nullptr; // a child
    QList<QPointer<Object3D>> m_casters;
    bool m_needsFloats = false;
    bool m_above = false;
    bool m_beneath = false;
    bool m_needsLayer = false;
    QPointer<TextureRegion> m_amount;
    int m_paints = 2;
    bool m_clipped = false;
    double m_opacity = 1;
    QList<QPointer<Layer>> m_receivers;
    RegionListener m_listener;
    Watcher m_watcher;
};

} // namespace Shadows3D
