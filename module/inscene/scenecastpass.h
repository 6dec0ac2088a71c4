#pragma once

#include "inscene/scenepass.h"
#include "inscene/shadowmapplanner.h"
#include "relit/relighter.h"

namespace Shadows3D {

// Plans a cast shadow in the scene: chooses the light and the receivers, has the shadow map planned for them, and
// offers the shadow to their materials. It is painted on those that cannot take it.
class SceneCastPass : public Shadows3D::ScenePass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dSceneCastPass)
    // Null takes the light that the shadow is declared in, or else the view's first visible light.
    Q_PROPERTY(QQuick3DObject *light MEMBER m_light NOTIFY lookChanged)
    Q_PROPERTY(float formShade MEMBER m_formShade NOTIFY lookChanged)
    // The nodes that receive the shadow. If the list is empty, the whole scene does.
    Q_PROPERTY(QVariantList receivers READ receivers WRITE setReceivers NOTIFY lookChanged)
    // The hidden view of the depthReceivers.
    Q_PROPERTY(Shadows3D::RegionUnion *depthView MEMBER m_depthView NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::ShadowMapPlanner *planner MEMBER m_planner NOTIFY setupChanged)
    // The objects that hold the shadow's uniforms: see CastSource.
    Q_PROPERTY(QObject *lookup MEMBER m_lookup NOTIFY setupChanged)
    Q_PROPERTY(QObject *inputs MEMBER m_inputs NOTIFY setupChanged)

    // Receivers that get a proxy, which paints the shadow on them.
    Q_PROPERTY(Shadows3D::Selection *meshReceivers READ meshReceivers CONSTANT)
    // The meshReceivers that a 2D item covers on screen.
    Q_PROPERTY(Shadows3D::Selection *coveredReceivers READ coveredReceivers CONSTANT)
    // Receivers that only their own materials can draw. The shadow is painted at their depth.
    Q_PROPERTY(Shadows3D::Selection *depthReceivers READ depthReceivers CONSTANT)
    // From the view's texels and clip-space depth to the scene, measured from the camera.
    Q_PROPERTY(QMatrix4x4 fromTexels MEMBER m_fromTexels NOTIFY cameraChanged)

public:
    using ScenePass::ScenePass;
    ~SceneCastPass() override { withdraw(); }
    Q_DISABLE_COPY_MOVE(SceneCastPass)

    void componentComplete() override;
    [[nodiscard]] QList<Selection::Parts> groupsOf(const CasterSet &all) const override;
    void place(const CasterSet &casters) override;
    void finish() override;

    [[nodiscard]] Selection *meshReceivers() { return &m_meshReceivers; }
    [[nodiscard]] Selection *depthReceivers() { return &m_depthReceivers; }
    [[nodiscard]] Selection *coveredReceivers() { return &m_coveredReceivers; }
    [[nodiscard]] QVariantList receivers() const { return toVariants(m_receivers); }
    void setReceivers(const QVariantList &receivers);

signals:
    void cameraChanged();

private:
    [[nodiscard]] const Object3D *chooseLight() const;
    bool findReceivers(const Object3D *light, const CasterSet &casters);
    void withdraw();

    QPointer<Object3D> m_light;
    float m_formShade = 0;
    QList<QPointer<Object3D>> m_receivers;
    QPointer<RegionUnion> m_depthView;
    QPointer<ShadowMapPlanner> m_planner;
    QPointer<QObject> m_lookup;
    QPointer<QObject> m_inputs;

    bool m_isLoading = false;
    CastSource m_source;
    QPointer<Relighter> m_relighter;
    QSet<const Object3D *> m_shunning; // the casters that shun their own shadows, and concern this item
    QList<bool> m_receives; // for each entry of the background
    std::pair<qint64, const void *> m_receivesFor{-1,
                                                  nullptr}; // the background's style revision, and the light's scope
    std::vector<ShadowMapPlanner::Receiver> m_seen; // valid from place() to finish()
    Selection m_meshReceivers{this};
    Selection m_depthReceivers{this};
    Selection m_coveredReceivers{this};
    QMatrix4x4 m_fromTexels;
};

} // namespace Shadows3D
