#pragma once

#include "shadow/effect.h"

namespace Shadows3D {

// The values that a shadow's QML and the compositor exchange, in a layer and in the scene alike.
class ShadowEffect : public Shadows3D::Effect
{
    Q_OBJECT
    QML_ANONYMOUS
    // Whether the shadow is painted over a layer's content; or directly under it, over the layer's other shadows.
    Q_PROPERTY(bool above MEMBER m_above NOTIFY needsChanged)
    Q_PROPERTY(bool beneath MEMBER m_beneath NOTIFY needsChanged)
    Q_PROPERTY(bool needsFloats MEMBER m_needsFloats NOTIFY needsChanged)
    // Whether the shadow's blend mode is other than Normal.
    Q_PROPERTY(bool blends MEMBER m_blends NOTIFY needsChanged)
    // Whether this is an outline, which a hidden caster does not get.
    Q_PROPERTY(bool ink MEMBER m_ink NOTIFY needsChanged)
    // A region whose area covers everything that the shadow paints.
    Q_PROPERTY(Shadows3D::TextureRegion *amount MEMBER m_amount NOTIFY needsChanged)
    // How many amounts the shadow paints, one over the other.
    Q_PROPERTY(int paints MEMBER m_paints NOTIFY needsChanged)
    Q_PROPERTY(QVariantList casters READ casterList WRITE setCasters NOTIFY needsChanged)
    // Whether the shadow is painted only where the background or a lower layer has drawn something.
    Q_PROPERTY(bool clipped MEMBER m_clipped NOTIFY needsChanged)

    // The opacity that the shadow does not share with its casters, whose own opacity is in their alpha already.
    // It is 0 if the device cannot draw the shadow.
    Q_PROPERTY(double opacity READ opacity NOTIFY opacityChanged)
    // The lower layers that a clipped shadow touches, bottom first.
    Q_PROPERTY(QVariantList clipLayers READ clipLayers NOTIFY clipLayersChanged)

public:
    using Effect::Effect;

    void componentComplete() override;

    [[nodiscard]] bool isAbove() const { return m_above; }
    [[nodiscard]] bool blends() const { return m_blends; }
    [[nodiscard]] bool isInk() const { return m_ink; }
    [[nodiscard]] bool isBeneath() const { return m_beneath; }
    [[nodiscard]] QRectF paintedArea() const { return m_amount ? m_amount->area() : QRectF(); }
    [[nodiscard]] int paints() const { return m_paints; }
    [[nodiscard]] bool isClipped() const { return m_clipped; }
    [[nodiscard]] const QList<QPointer<Object3D>> &casters() const { return m_casters; }
    [[nodiscard]] QVariantList casterList() const { return toVariants(m_casters); }
    void setCasters(const QVariantList &casters);
    [[nodiscard]] double opacity() const { return m_opacity; }
    void setOpacity(double opacity);
    [[nodiscard]] QVariantList clipLayers() const { return m_clipLayers; }
    void setClipLayers(const QVariantList &layers);

    // The LayerPass or ScenePass in the shadow's item, which the frame calls. Null for a shadow that needs none.
    template <typename Pass>
    [[nodiscard]] Pass *pass() const
    {
        return qobject_cast<Pass *>(m_pass);
    }
    void setPass(QObject *pass) { m_pass = pass; }

signals:
    void needsChanged();
    void castersChanged();
    void opacityChanged();
    void clipLayersChanged();
    // The casters, the camera or a property of the owner has changed, so whatever samples the amount must be redrawn.
    void outdated();
    // A property of the owner that holds an object, such as its fill, has changed.
    void objectsChanged();

private:
    void followAmount();

    bool m_above = false;
    bool m_beneath = false;
    bool m_blends = false;
    bool m_ink = false;
    bool m_needsFloats = false;
    QPointer<TextureRegion> m_amount;
    int m_paints = 2;
    QList<QPointer<Object3D>> m_casters;
    bool m_clipped = false;
    double m_opacity = 1;
    QVariantList m_clipLayers; // a layer is taken out before it is detached
    QPointer<QObject> m_pass;
    RegionListener m_listener;
    Watcher m_watcher;
};

} // namespace Shadows3D
