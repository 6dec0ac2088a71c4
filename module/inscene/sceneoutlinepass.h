#pragma once

#include "inscene/scenepass.h"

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
    // Whether nothing but the casters can hide the lines.
    Q_PROPERTY(bool unoccluded MEMBER m_unoccluded NOTIFY unoccludedChanged)

public:
    using ScenePass::ScenePass;

    void place(const CasterSet &casters) override;

    [[nodiscard]] Selection *others() { return &m_others; }

signals:
    void unoccludedChanged();

private:
    QPointer<HiddenView> m_surfaces;
    double m_radius = 0;
    Selection m_others{this};
    QPointer<RegionUnion> m_depthView;
    bool m_unoccluded = true;
};

} // namespace Shadows3D
