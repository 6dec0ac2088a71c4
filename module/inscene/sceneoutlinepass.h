#pragma once

#include "inscene/scenepass.h"
#include "proxies/modelproxies.h"

namespace Shadows3D {

// Places an outline in the scene that has views of its own: crops them, and computes the outline's InkDepth.
class SceneOutlinePass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneOutlinePass)
    Q_PROPERTY(Shadows3D::HiddenView *surfaces MEMBER m_surfaces NOTIFY lookChanged)
    // Half the width of the line, in texels.
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY lookChanged)
    // The opaque models that may hide the lines, and the hidden view of their depth.
    Q_PROPERTY(Shadows3D::Selection *others READ others CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    // The glass that may lie in front of the lines, and the hidden view of its depth.
    Q_PROPERTY(Shadows3D::Selection *glass READ glass CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *glassView MEMBER m_glassView NOTIFY setupChanged)
    // How much farther away the lines behind that glass are sorted.
    Q_PROPERTY(float glassLead MEMBER m_glassLead NOTIFY glassLeadChanged)
    // The surfaces of this item's InkGroup, and its casters if it is a follower.
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    Q_PROPERTY(Shadows3D::ModelProxies::Panes panes MEMBER m_panes NOTIFY panesChanged)
    // Whether nothing but the casters can hide the lines.
    Q_PROPERTY(bool unoccluded MEMBER m_unoccluded NOTIFY unoccludedChanged)

public:
    using ScenePass::ScenePass;

    [[nodiscard]] QList<Selection::Parts> groupsOf(const CasterSet &all) const override;
    void place(const CasterSet &casters) override;

    [[nodiscard]] Selection *others() { return &m_others; }
    [[nodiscard]] Selection *glass() { return &m_glass; }
    [[nodiscard]] Selection *casters() { return &m_casters; }

signals:
    void unoccludedChanged();
    void glassLeadChanged();
    void panesChanged();

private:
    QPointer<HiddenView> m_surfaces;
    double m_radius = 0;
    Selection m_others{this};
    QPointer<RegionUnion> m_depthView;
    Selection m_glass{this};
    QPointer<RegionUnion> m_glassView;
    float m_glassLead = 0;
    Selection m_casters{this};
    ModelProxies::Panes m_panes = ModelProxies::WithGlass;
    bool m_unoccluded = true;
};

} // namespace Shadows3D
