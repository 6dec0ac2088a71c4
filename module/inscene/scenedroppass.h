#pragma once

#include "inscene/scenepass.h"

namespace Shadows3D {

// Places a screen shadow in the scene that has views of its own: crops them, and computes the shadow's DropDepth.
class SceneDropPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneDropPass)
    Q_PROPERTY(Shadows3D::Selection *casters READ casters CONSTANT)
    Q_PROPERTY(Shadows3D::HiddenView *silhouette MEMBER m_silhouette NOTIFY lookChanged)
    // The casters' depth, which is requested only if the DropDepth needs it.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    // For a clipped shadow: the rest of the scene, and the hidden view of its alpha.
    Q_PROPERTY(Shadows3D::Selection *others READ others CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *coverage MEMBER m_coverage NOTIFY setupChanged)
    // Whether the shadow lies in front of its casters and repaints them. This is for 2D items, which write depth even
    // where they are transparent.
    Q_PROPERTY(bool inFront MEMBER m_inFront NOTIFY inFrontChanged)
    // If a shadow in front has hidden casters too: the shown ones, and the hidden view from which they are repainted.
    Q_PROPERTY(Shadows3D::Selection *shown READ shown CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *shownView MEMBER m_shownView NOTIFY setupChanged)
    // As in DropDepth.
    Q_PROPERTY(QMatrix4x4 planes MEMBER m_planes NOTIFY placed)
    Q_PROPERTY(QVector2D depths MEMBER m_depths NOTIFY placed)

public:
    using ScenePass::ScenePass;

    [[nodiscard]] QList<Selection::Parts> groupsOf(const CasterSet &all) const override;
    void place(const CasterSet &casters) override;

    [[nodiscard]] Selection *casters() { return &m_casters; }
    [[nodiscard]] Selection *others() { return &m_others; }
    [[nodiscard]] Selection *shown() { return &m_shown; }

signals:
    void inFrontChanged();
    void placed();

private:
    [[nodiscard]] Selection::Parts shownAmong(const CasterSet &casters) const;

    QPointer<HiddenView> m_silhouette;
    QPointer<RegionUnion> m_depthView;
    QPointer<RegionUnion> m_coverage;
    Selection m_casters{this};
    Selection m_others{this};
    Selection m_shown{this};
    QPointer<RegionUnion> m_shownView;
    bool m_inFront = false;
    QMatrix4x4 m_planes;
    QVector2D m_depths;
};

} // namespace Shadows3D
