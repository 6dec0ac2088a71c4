#pragma once

#include "inscene/scenepass.h"

namespace Shadows3D {

// Places a screen shadow in the scene: it crops the view of its casters, and works out the depth at which it lies.
//
// That is the nearest of four planes. Two touch the casters from behind: one faces the camera, and one lies along a
// flat caster. The others are the faces of walls that would cut those.
class SceneDropPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneDropPass)
    // The hidden view of the casters.
    Q_PROPERTY(Shadows3D::HiddenView *silhouette MEMBER m_silhouette NOTIFY lookChanged)
    // Their depth. It is asked for only when something is so close behind them that their boxes would reach into it, or
    // their boxes are not known:
    // the planes then lie within the boxes, and each pixel is kept behind the casters by their own depth.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    // The rest of the scene, and the part of the view that it is needed for, if the shadow is clipped to it.
    Q_PROPERTY(Shadows3D::Selection *others READ others CONSTANT)
    Q_PROPERTY(Shadows3D::RegionUnion *coverage MEMBER m_coverage NOTIFY setupChanged)
    // A 2D item writes depth even where it is clear. So the shadow of such casters lies before them, and paints them
    // again.
    Q_PROPERTY(bool inFront MEMBER m_inFront NOTIFY inFrontChanged)
    // Each column times (x, y, 0, 1) is a plane's depth at a texel, in clip space.
    Q_PROPERTY(QMatrix4x4 planes MEMBER m_planes NOTIFY placed)
    // The casters' greatest depth in clip space, and the depth there of a texel's width.
    Q_PROPERTY(QVector2D depths MEMBER m_depths NOTIFY placed)

public:
    using ScenePass::ScenePass;

    void place() override;

    [[nodiscard]] Selection *others() { return &m_others; }

signals:
    void inFrontChanged();
    void placed();

private:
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
    bool m_inFront = false;
    QMatrix4x4 m_planes;
    QVector2D m_depths;
};

} // namespace Shadows3D
