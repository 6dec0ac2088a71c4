#pragma once

#include "inscene/casterset.h"
#include "inscene/mapplan.h"
#include "inscene/tileview.h"

#include <QQmlComponent>

namespace Shadows3D {

// Plans the shadow map of a cast shadow in the scene: finds the casters, fits and aims the tiles, and sets the uniforms
// that effects/shadowmap/shadowmap.glsl explains. ShadowMap.qml declares what is drawn.
class ShadowMapPlanner : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dShadowMapPlanner)
    // The shadow's softness: the penumbra's σ per unit of distance from blocker to receiver.
    Q_PROPERTY(float sigmaPerGap MEMBER m_sigmaPerGap NOTIFY lookChanged)
    // Makes a TileView, with its hidden view and its passes.
    Q_PROPERTY(QQmlComponent *tile MEMBER m_tile NOTIFY setupChanged)

    // The TileViews for opaque and for translucent casters. These lists only grow.
    Q_PROPERTY(QVariantList opaqueTiles MEMBER m_opaqueTiles NOTIFY tilesChanged)
    Q_PROPERTY(QVariantList translucentTiles MEMBER m_translucentTiles NOTIFY tilesChanged)
    // The only tile in use, if that is opaque and the shadow is hard. Otherwise the tiles are copied into an atlas of
    // `atlasSize`.
    Q_PROPERTY(Shadows3D::TileView *onlyTile MEMBER m_onlyTile NOTIFY atlasChanged)
    Q_PROPERTY(QSize atlasSize MEMBER m_atlasSize NOTIFY atlasChanged)
    // Whether a penumbra is drawn. That needs a device with floating-point render targets.
    Q_PROPERTY(bool soft MEMBER m_soft NOTIFY kindChanged)
    // Whether the light is a point or spot light.
    Q_PROPERTY(bool perspective MEMBER m_perspective NOTIFY kindChanged)
    Q_PROPERTY(QMatrix4x4 toLight MEMBER m_toLight NOTIFY lightChanged)
    Q_PROPERTY(QVector2D toNearness MEMBER m_toNearness NOTIFY lightChanged)
    Q_PROPERTY(QVector2D cone MEMBER m_cone NOTIFY lightChanged)

    // The receivers whose penumbra is in the screen-space mask. The mask covers `maskArea`, in the view's texels, and
    // the view is `maskShare` of that.
    Q_PROPERTY(Shadows3D::Selection *maskedReceivers READ maskedReceivers CONSTANT)
    Q_PROPERTY(QRectF maskArea MEMBER m_maskArea NOTIFY maskChanged)
    Q_PROPERTY(QVector2D maskShare MEMBER m_maskShare NOTIFY maskChanged)

public:
    // A receiver that the camera sees.
    struct Receiver
    {
        const Extent::Part *part;
        Box inScene;
        bool shaded; // whether a shadow can fall on it
    };

    using QObject::QObject;

    // Plans the coming frame, and returns those of `receivers` that the camera sees, in their order. The receivers are
    // parts of the view's background. With no `light`, nothing is drawn.
    std::vector<Receiver> plan(ViewState &state, const Object3D *light, const CasterSet &casters,
                               const Selection::Parts &receivers);
    // The light of the last plan.
    [[nodiscard]] const LightSpace &light() const { return m_light; }
    [[nodiscard]] Selection *maskedReceivers() { return &m_maskedReceivers; }

signals:
    void setupChanged();
    // A property that plan() reads has changed.
    void lookChanged();
    void tilesChanged();
    void kindChanged();
    void atlasChanged();
    void lightChanged();
    void maskChanged();
    // The camera, for the passes that draw the mask: see effects/passes/masktrace.glsl and maskaverage.frag. These are
    // no properties, since on Qt 6.10 each read of one by a binding slows its change signal until the next garbage
    // collection.
    void maskAimed(QMatrix4x4 fromTexels, QVector3D eye, QVector3D cameraRow);

private:
    // The casters, the light and the view's size. While these stay the same, a plan can keep its tiles.
    using Shapes = std::pair<size_t, size_t>;
    using Stamp = std::tuple<Shapes, Shapes, QMatrix4x4, int, bool, float, QSize>;

    void aimTiles(const SceneContent &casters, bool translucent);
    void placeAtlas();
    void placeMask(const ViewState &state, const MapPlan::Input &input);
    void setUniforms();

    float m_sigmaPerGap = 0;
    QPointer<QQmlComponent> m_tile;

    LightSpace m_light;
    MapPlan m_plan;
    Stamp m_stamp;
    QVariantList m_opaqueTiles; // the TileViews are children
    QVariantList m_translucentTiles;
    QPointer<TileView> m_onlyTile;
    QSize m_atlasSize{0, 0};
    QMatrix4x4 m_toLight;
    bool m_soft = false;
    QVector2D m_toNearness;
    QVector2D m_cone;
    bool m_perspective = false;
    Selection m_maskedReceivers{this};
    QRectF m_maskArea;
    QVector2D m_maskShare{1, 1};
};

} // namespace Shadows3D
