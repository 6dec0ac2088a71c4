#pragma once

#include "inscene/scenepass.h"

namespace Shadows3D {

// Places a screen shadow in the scene: crops the view of the casters, and computes the shadow's depth. At each texel,
// the shadow lies on the nearest of four planes. Two planes touch the casters from behind: one faces the camera, and
// one lies along a flat caster. The other two are the faces of nearby walls, which would otherwise hide the shadow.
class SceneDropPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneDropPass)
    Q_PROPERTY(Shadows3D::HiddenView *silhouette MEMBER m_silhouette NOTIFY lookChanged)
    // The casters' depth. Requested only if their bounding boxes are unknown, or reach into something close behind. The
    // planes may then cut through the boxes, and this depth keeps each pixel of the shadow behind the casters.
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
    // Each column times (x, y, 0, 1) is a plane's depth at a texel, in clip space.
    Q_PROPERTY(QMatrix4x4 planes MEMBER m_planes NOTIFY placed)
    // In clip space: the casters' greatest depth, and the change of depth over one texel's width at their centre.
    Q_PROPERTY(QVector2D depths MEMBER m_depths NOTIFY placed)

public:
    using ScenePass::ScenePass;

    void place() override;

    [[nodiscard]] Selection *others() { return &m_others; }
    [[nodiscard]] Selection *shown() { return &m_shown; }

signals:
    void inFrontChanged();
    void placed();

private:
    [[nodiscard]] Selection::Parts shownCasters() const;
    [[nodiscard]] Selection::Parts neighbours(const Box &inCamera, const QRectF &painted) const;
    [[nodiscard]] float castersReach(const QVector3D &direction, bool tight) const;
    [[nodiscard]] std::optional<QVector4D> planeBefore(const Extent::Part &wall, const QVector3D &ray,
                                                       float texel) const;
    void fitPlanes(const Box &inCamera, const Selection::Parts &neighbours);
    void sortOverlay(const Box &inCamera, const QRectF &painted);

    QPointer<HiddenView> m_silhouette;
    QPointer<RegionUnion> m_depthView;
    QPointer<RegionUnion> m_coverage;
    Selection m_others{this};
    Selection m_shown{this};
    QPointer<RegionUnion> m_shownView;
    bool m_inFront = false;
    QMatrix4x4 m_planes;
    QVector2D m_depths;
};

} // namespace Shadows3D
