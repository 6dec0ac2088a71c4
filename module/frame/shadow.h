#pragma once

#include "frame/viewsearch.h"
#include "layers/layer.h"

namespace Shadows3D {

// The C++ part of every shadow. Its one job is to choose the casters: the nearest layer above the shadow, or else
// nodes in the scene.
class Shadow : public Shadows3D::ShadowEffect
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShadow)
    // Whether the shadow cannot be drawn in the scene.
    Q_PROPERTY(bool needsLayer MEMBER m_needsLayer NOTIFY needsChanged)
    // The `group` by its own type. At least one of the two is null.
    Q_PROPERTY(Shadows3D::Layer *layer READ layer NOTIFY groupChanged)
    Q_PROPERTY(Shadows3D::SceneShadow *inScene READ inScene NOTIFY groupChanged)

public:
    using ShadowEffect::ShadowEffect;

    void classBegin() override;

    [[nodiscard]] Layer *layer() const { return qobject_cast<Layer *>(group()); }
    [[nodiscard]] SceneShadow *inScene() const { return qobject_cast<SceneShadow *>(group()); }

protected:
    void findGroup() override;
    [[nodiscard]] QString whyLost() const override;

private:
    bool m_needsLayer = false;
    std::unique_ptr<SceneShadow> m_inScene;
    std::unique_ptr<ViewSearch> m_search; // destroyed before m_inScene, which it serves
};

} // namespace Shadows3D
