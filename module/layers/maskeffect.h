#pragma once

#include "compat/propertytypes.h"
#include "layers/layer.h"

namespace Shadows3D {

// The C++ part of a ShadowMask or a DropShadowMaterial. It paints nothing: materials sample its output.
class MaskEffect : public Shadows3D::Effect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dMaskEffect)
    Q_PROPERTY(Shadows3D::TextureSource *output MEMBER m_output NOTIFY sourceChanged)
    // If this is null, a material takes the only layer of its view.
    Q_PROPERTY(Shadows3D::Layer *source MEMBER m_source NOTIFY sourceChanged)

public:
    using Effect::Effect;

    void classBegin() override { preparePropertyType(this, "ShadowLayer"); }
    void componentComplete() override;

    [[nodiscard]] TextureSource *output() const { return m_output; }

    // Starts the mask, unless its own layer samples it. Such a loop gets a warning.
    void startUnlessLooped();
    void redrawUsers();

signals:
    void sourceChanged();

protected:
    void findGroup() override;
    [[nodiscard]] QString whyLost() const override;

private:
    [[nodiscard]] Layer *layer() const { return qobject_cast<Layer *>(group()); }
    [[nodiscard]] Layer *findOnlyLayer();
    [[nodiscard]] bool isSampledBy(const SceneContent *content) const;

    QPointer<TextureSource> m_output;
    QPointer<Layer> m_source;
    QMetaObject::Connection m_onMembersChanged;
};

} // namespace Shadows3D
