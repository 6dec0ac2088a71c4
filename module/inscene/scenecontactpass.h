#pragma once

#include "inscene/scenepass.h"

namespace Shadows3D {

// Places a contact shadow in the scene that has views of its own: selects its casters and its grounds.
class SceneContactPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneContactPass)
    Q_PROPERTY(float range MEMBER m_range NOTIFY lookChanged)
    Q_PROPERTY(float softness MEMBER m_softness NOTIFY lookChanged)
    // The other models that catch the shadow, the hidden view of their depth, and how far from the plane they do.
    Q_PROPERTY(Shadows3D::Selection *grounds READ grounds CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    Q_PROPERTY(float slab MEMBER m_slab NOTIFY slabChanged)
    // The casters that reach above the ground.
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    // The rest of the scene. Empty unless the shadow is clipped.
    Q_PROPERTY(Shadows3D::Selection *others READ others CONSTANT)

public:
    using ScenePass::ScenePass;

    [[nodiscard]] QList<Selection::Parts> groupsOf(const CasterSet &all) const override;
    void place(const CasterSet &casters) override;

    [[nodiscard]] Selection *casters() { return &m_casters; }
    [[nodiscard]] Selection *others() { return &m_others; }
    [[nodiscard]] Selection *grounds() { return &m_grounds; }

signals:
    void slabChanged();

protected:
    [[nodiscard]] bool isCaster(const Object3D *node) const override { return m_casters.contains(node); }

private:
    float m_range = 0;
    float m_softness = 0;
    float m_slab = 0;
    QPointer<RegionUnion> m_depthView;
    Selection m_grounds{this};
    Selection m_casters{this};
    Selection m_others{this};
};

} // namespace Shadows3D
