#pragma once

#include "compositor/shadoweffect.h"
#include "render/filtertarget.h"
#include "render/quadnode.h"
#include "scene/lightframe.h"

namespace Shadows3D {

// The amount of a cast shadow. The layer is drawn from the light, and each pixel of what is below it is looked up in
// that: one quad of effects/passes/cast.frag for the background, and one for each lower layer that the shadow falls on.
class CastShadowPass : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCastShadowPass)
    // These four are set once. `lightView` has a property toClip, for the matrix from the scene; `casters` is the
    // pyramid that is made of its picture; and `target` is what this item draws into.
    Q_PROPERTY(Shadows3D::ShadowEffect *effect MEMBER m_effect NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::HiddenView *lightView MEMBER m_lightView NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *casters MEMBER m_casters NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::FilterTarget *target MEMBER m_target NOTIFY setupChanged)
    // Null takes the view's first visible light.
    Q_PROPERTY(QQuick3DObject *light MEMBER m_light NOTIFY lookChanged)
    Q_PROPERTY(float softness MEMBER m_softness NOTIFY lookChanged)

    // As on CasterView and CasterPyramid.
    Q_PROPERTY(float nearness MEMBER m_nearness NOTIFY nearnessChanged)
    Q_PROPERTY(bool eyeInside MEMBER m_eyeInside NOTIFY eyeInsideChanged)
    Q_PROPERTY(float sigmaSpan MEMBER m_sigmaSpan NOTIFY sigmaSpanChanged)
    Q_PROPERTY(int levels MEMBER m_levels NOTIFY levelsChanged)

public:
    explicit CastShadowPass(QQuickItem *parent = nullptr);

signals:
    void setupChanged();
    void lookChanged();
    void nearnessChanged();
    void eyeInsideChanged();
    void sigmaSpanChanged();
    void levelsChanged();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    struct Receiver
    {
        QPointer<Layer> layer; // null for the background
        QPointer<RegionUnion> depthView;
        QRectF area; // where on screen the shadow can fall on it
    };

    void place(const QList<Layer *> &below);
    void fitLight(const Object3D *light, const QList<Layer *> &below);
    QRectF findReceivers(const QList<Layer *> &below);
    QRectF shadedArea(const SceneContent &content, const QMatrix4x4 *plane);
    void aimLightView(bool needed);
    void makeQuads();

    QPointer<ShadowEffect> m_effect;
    QPointer<HiddenView> m_lightView;
    QPointer<TextureRegion> m_casters;
    QPointer<FilterTarget> m_target;
    QPointer<Object3D> m_light;
    float m_softness = 0;
    float m_nearness = 1;
    bool m_eyeInside = false;
    float m_sigmaSpan = 0;
    int m_levels = 0;

    QPointer<ViewState> m_state;
    LightFrame m_frame;
    QMatrix4x4 m_toClip;
    float m_widestSigma = 0; // of the penumbra on any receiver, in the light view's texels
    QRect m_crop;
    QList<Receiver> m_receivers; // bottom first
    QList<Quad> m_quads;
};

} // namespace Shadows3D
