#pragma once

#include "compositor/castmask.h"
#include "compositor/scenepass.h"
#include "shadowmap/mapplan.h"
#include "shadowmap/tileview.h"

namespace Shadows3D {

// Places a cast shadow in the scene: it plans the shadow map, aims its tiles, and picks the receivers.
// effects/scene/shadowmap.glsl explains the uniforms.
class SceneCastPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneCastPass)
    // Null takes the light that the shadow is under, or else the view's first visible one.
    Q_PROPERTY(QQuick3DObject *light MEMBER m_light NOTIFY lookChanged)
    Q_PROPERTY(float softness MEMBER m_softness NOTIFY lookChanged)
    Q_PROPERTY(float formShade MEMBER m_formShade NOTIFY lookChanged)
    // Nodes. With none, all of the scene receives.
    Q_PROPERTY(QVariantList receivers READ receivers WRITE setReceivers NOTIFY lookChanged)
    // The depth of the receivers that only their own materials can draw.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::CastMask *mask MEMBER m_mask NOTIFY setupChanged)

    // The receivers that read the mask, those that are painted through proxies, and those that are painted through
    // their depth.
    Q_PROPERTY(Shadows3D::Selection *maskReceivers READ maskReceivers CONSTANT)
    Q_PROPERTY(Shadows3D::Selection *meshReceivers READ meshReceivers CONSTANT)
    Q_PROPERTY(Shadows3D::Selection *depthReceivers READ depthReceivers CONSTANT)
    // Those of the second that lie under 2D items.
    Q_PROPERTY(Shadows3D::Selection *coveredReceivers READ coveredReceivers CONSTANT)
    // How many tiles of each kind have ever been needed. QML makes a TileView for each, and calls addTile().
    Q_PROPERTY(int opaqueTiles MEMBER m_opaqueTiles NOTIFY tileCountChanged)
    Q_PROPERTY(int translucentTiles MEMBER m_translucentTiles NOTIFY tileCountChanged)
    // The only tile, if there is one and it is opaque. Otherwise they are copied into an atlas of this size.
    Q_PROPERTY(Shadows3D::TileView *onlyTile MEMBER m_onlyTile NOTIFY atlasChanged)
    Q_PROPERTY(QSize atlasSize MEMBER m_atlasSize NOTIFY atlasChanged)
    Q_PROPERTY(QMatrix4x4 toLight MEMBER m_toLight NOTIFY lightChanged)
    Q_PROPERTY(QVector4D depthMap MEMBER m_depthMap NOTIFY lightChanged)
    Q_PROPERTY(QVector2D cone MEMBER m_cone NOTIFY lightChanged)
    // The least step in nearness whose penumbra is wide enough to be seen.
    Q_PROPERTY(float leastStep MEMBER m_leastStep NOTIFY lightChanged)
    // From the view's texels and clip-space depth to the scene, measured from the camera.
    Q_PROPERTY(QMatrix4x4 fromTexels MEMBER m_fromTexels NOTIFY cameraChanged)

public:
    using ScenePass::ScenePass;

    Q_INVOKABLE void addTile(Shadows3D::TileView *tile);

    [[nodiscard]] Selection *maskReceivers() { return &m_maskReceivers; }
    [[nodiscard]] Selection *meshReceivers() { return &m_meshReceivers; }
    [[nodiscard]] Selection *depthReceivers() { return &m_depthReceivers; }
    [[nodiscard]] Selection *coveredReceivers() { return &m_coveredReceivers; }
    [[nodiscard]] QVariantList receivers() const { return toVariants(m_receivers); }
    void setReceivers(const QVariantList &receivers);

signals:
    void tileCountChanged();
    void atlasChanged();
    void lightChanged();
    void cameraChanged();

protected:
    void place() override;

private:
    // As far as the device can draw it.
    [[nodiscard]] float softness() const;
    void findCasters(MapPlan::Input &input) const;
    void findReceivers(MapPlan::Input &input, const Object3D *light, QObjectList &toons) const;
    void aimTiles(const LightSpace &light);
    void chooseReceivers(const MapPlan::Input &input);
    void chooseMaskReceivers(const MapPlan::Input &input);
    void setUniforms(const LightSpace &light);

    QPointer<Object3D> m_light;
    float m_softness = 0;
    float m_formShade = 0;
    QList<QPointer<Object3D>> m_receivers;
    QPointer<RegionUnion> m_depthView;
    QPointer<CastMask> m_mask;

    MapPlan m_plan;
    QList<QPointer<TileView>> m_tiles;
    Selection m_maskReceivers{this};
    Selection m_meshReceivers{this};
    Selection m_depthReceivers{this};
    Selection m_coveredReceivers{this};
    int m_opaqueTiles = 0;
    int m_translucentTiles = 0;
    QPointer<TileView> m_onlyTile;
    QSize m_atlasSize{0, 0};
    QMatrix4x4 m_toLight;
    QVector4D m_depthMap;
    QVector2D m_cone;
    float m_leastStep = 1;
    QMatrix4x4 m_fromTexels;
};

} // namespace Shadows3D
