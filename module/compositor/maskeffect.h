#pragma once

#include "compat/propertytypes.h"
#include "compositor/layereffect.h"

namespace Shadows3D {

// The effect of a ShadowMask or a DropShadowMaterial. It paints nothing: materials sample its output.
class MaskEffect : public Shadows3D::LayerEffect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dMaskEffect)
    Q_PROPERTY(Shadows3D::TextureSource *output MEMBER m_output NOTIFY sourceChanged)
    // With none, a material belongs to the only layer of its view.
    Q_PROPERTY(Shadows3D::Layer *source MEMBER m_source NOTIFY sourceChanged)

public:
    using LayerEffect::LayerEffect;

    void classBegin() override { preparePropertyType(this, "ShadowLayer"); }

    void componentComplete() override;

    [[nodiscard]] TextureSource *output() const { return m_output; }

    void start();
    // Has the views drawn whose materials sample the output.
    void redrawUsers();

signals:
    void sourceChanged();

protected:
    [[nodiscard]] Layer *findLayer() override;
    void addTo(Layer *layer) override { layer->add(this); }
    [[nodiscard]] QString whyLost() const override;

private:
    [[nodiscard]] bool isSampledBy(const SceneContent *content) const;

    QPointer<TextureSource> m_output;
    QPointer<Layer> m_source;
    QMetaObject::Connection m_onMembersChanged;
};

} // namespace Shadows3D
