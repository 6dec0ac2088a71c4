#pragma once

#include "inscene/scenepass.h"

namespace Shadows3D {

// Selects the casters of a contact shadow in the scene, and sorts the shadow among the blended models.
class SceneContactPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneContactPass)
    // From the scene to the ground's space, in which y is the height.
    Q_PROPERTY(QMatrix4x4 toGround MEMBER m_toGround NOTIFY lookChanged)
    // The casters that reach above the ground.
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    // The rest of the scene. Empty unless the shadow is clipped.
    Q_PROPERTY(Shadows3D::Selection *others READ others CONSTANT)

public:
    using ScenePass::ScenePass;

    void place() override;

    [[nodiscard]] Selection *casters() { return &m_casters; }
    [[nodiscard]] Selection *others() { return &m_others; }

protected:
    [[nodiscard]] bool isCaster(const Object3D *node) const override { return m_casters.contains(node); }

private:
    void sortOverlay(const Box &footprint);

    QMatrix4x4 m_toGround;
    Selection m_casters{this};
    Selection m_others{this};
};

} // namespace Shadows3D
