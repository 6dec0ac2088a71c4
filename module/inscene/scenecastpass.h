#pragma once

#include "inscene/castmask.h"
#include "inscene/mapplan.h"
#include "inscene/scenepass.h"
#include "inscene/tileview.h"

namespace Shadows3D {

// Plans a cast shadow in the scene: fits the shadow map, aims its tiles, and selects the receivers.
// effects/inscene/shadowmap.glsl explains the uniforms.
class SceneCastPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneCastPass)
    // Null takes the light that the shadow is declared in, or else the view's first visible light.
    Q_PROPERTY(QQuick3DObject *light MEMBER m_light NOTIFY lookChanged)
    // The shadow's softness: the penumbra's σ per unit of distance from blocker to receiver.
    Q_PROPERTY(float sigmaPerGap MEMBER m_sigmaPerGap NOTIFY lookChanged)
    Q_PROPERTY(float formShade MEMBER m_formShade NOTIFY lookChanged)
    // The nodes that receive the shadow. If the list is empty, the whole scene does.
    Q_PROPERTY(QVariantList receivers READ receivers WRITE setReceivers NOTIFY lookChanged)
    // The hidden view of the depthReceivers.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::CastMask *mask MEMBER m_mask NOTIFY setupChanged)
    // Makes a TileView, with its hidden view and its passes.
    Q_PROPERTY(QQmlComponent *tile MEMBER m_tile NOTIFY setupChanged)

    // Receivers whose ToonMaterials read the mask.
    Q_PROPERTY(Shadows3D::Selection *maskReceivers READ maskReceivers CONSTANT)
    // Receivers that get a proxy, which paints the shadow on them.
    Q_PROPERTY(Shadows3D::Selection *meshReceivers READ meshReceivers CONSTANT)
    // The meshReceivers that a 2D item covers on screen.
    Q_PROPERTY(Shadows3D::Selection *coveredReceivers READ coveredReceivers CONSTANT)
    // Receivers that only their own materials can draw. The shadow is painted at their depth.
    Q_PROPERTY(Shadows3D::Selection *depthReceivers READ depthReceivers CONSTANT)
    // The TileViews for opaque and for translucent casters. These lists only grow.
    Q_PROPERTY(QVariantList opaqueTiles MEMBER m_opaqueTiles NOTIFY tilesChanged)
    Q_PROPERTY(QVariantList translucentTiles MEMBER m_translucentTiles NOTIFY tilesChanged)
    // The only tile in use, if that is opaque. Otherwise the tiles are copied into an atlas of `atlasSize`.
    Q_PROPERTY(Shadows3D::TileView *onlyTile MEMBER m_onlyTile NOTIFY atlasChanged)
    Q_PROPERTY(QSize atlasSize MEMBER m_atlasSize NOTIFY atlasChanged)
    // Whether a penumbra is drawn. That needs a device with floating-point render targets.
    Q_PROPERTY(bool soft MEMBER m_soft NOTIFY softChanged)
    Q_PROPERTY(QMatrix4x4 toLight MEMBER m_toLight NOTIFY lightChanged)
    Q_PROPERTY(QVector3D toNearness MEMBER m_toNearness NOTIFY lightChanged)
    Q_PROPERTY(QVector2D cone MEMBER m_cone NOTIFY lightChanged)
    // The smallest difference in nearness (see TileView) that gives a visible penumbra.
    Q_PROPERTY(float leastStep MEMBER m_leastStep NOTIFY lightChanged)
    // From the view's texels and clip-space depth to the scene, measured from the camera.
    Q_PROPERTY(QMatrix4x4 fromTexels MEMBER m_fromTexels NOTIFY cameraChanged)

public:
    using ScenePass::ScenePass;

    void place() override;

    [[nodiscard]] Selection *maskReceivers() { return &m_maskReceivers; }
    [[nodiscard]] Selection *meshReceivers() { return &m_meshReceivers; }
    [[nodiscard]] Selection *depthReceivers() { return &m_depthReceivers; }
    [[nodiscard]] Selection *coveredReceivers() { return &m_coveredReceivers; }
    [[nodiscard]] QVariantList receivers() const { return toVariants(m_receivers); }
    void setReceivers(const QVariantList &receivers);

signals:
    void tilesChanged();
    void softChanged();
    void atlasChanged();
    void lightChanged();
    void cameraChanged();

private:
    void findCasters(MapPlan::Input &input) const;
    void findReceivers(MapPlan::Input &input, const Object3D *light, QObjectList &toons) const;
    void aimTiles(const LightSpace &light, bool translucent);
    void placeAtlas();
    void chooseReceivers(const MapPlan::Input &input);
    void chooseMaskReceivers(const MapPlan::Input &input);
    void setUniforms(const MapPlan::Input &input);

    QPointer<Object3D> m_light;
    float m_sigmaPerGap = 0;
    float m_formShade = 0;
    QList<QPointer<Object3D>> m_receivers;
    QPointer<RegionUnion> m_depthView;
    QPointer<CastMask> m_mask;
    QPointer<QQmlComponent> m_tile;

    MapPlan m_plan;
    Selection m_maskReceivers{this};
    Selection m_meshReceivers{this};
    Selection m_depthReceivers{this};
    Selection m_coveredReceivers{this};
    QVariantList m_opaqueTiles; // the TileViews are children
    QVariantList m_translucentTiles;
    QPointer<TileView> m_onlyTile;
    QSize m_atlasSize{0, 0};
    QMatrix4x4 m_toLight;
    bool m_soft = false;
    QVector3D m_toNearness;
    QVector2D m_cone;
    float m_leastStep = 1;
    QMatrix4x4 m_fromTexels;
};

} // namespace Shadows3D
