#pragma once

#include "layers/layerpass.h"
#include "layers/lightframe.h"
#include "layers/listedreceivers.h"
#include "layers/slide.h"
#include "render/filtertarget.h"

namespace Shadows3D {

// Draws the amount of a cast shadow in a layer. The layer is drawn from the light, and each pixel below the layer is
// looked up in that picture: one quad of effects/passes/cast.frag for the background, and one for each lower layer.
class CastShadowPass : public Shadows3D::LayerPass
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dCastShadowPass)
    // The next three properties are set once. `lightView` must have a property `toClip`, from the scene to clip space.
    // `casters` is the Gaussian pyramid of that view's picture, and `target` is the texture that this item draws into.
    Q_PROPERTY(Shadows3D::HiddenView *lightView MEMBER m_lightView NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *casters MEMBER m_casters NOTIFY setupChanged)
    Q_PROPERTY(Shadows3D::FilterTarget *target MEMBER m_target NOTIFY setupChanged)
    // Null takes the view's first visible light.
    Q_PROPERTY(QQuick3DObject *light MEMBER m_light NOTIFY lookChanged)
    // The shadow's softness: the penumbra's σ per unit of distance from blocker to receiver.
    Q_PROPERTY(float sigmaPerGap MEMBER m_sigmaPerGap NOTIFY lookChanged)
    Q_PROPERTY(Shadows3D::ListedReceivers *listed MEMBER m_listed NOTIFY setupChanged)

    // The models with `castsShadows`, and the 2D items, for `lightView`.
    Q_PROPERTY(Shadows3D::Selection *selection READ selection CONSTANT)
    // Results for the properties of the same names on CasterView and CasterPyramid.
    Q_PROPERTY(float nearOverFar MEMBER m_nearOverFar NOTIFY nearOverFarChanged)
    Q_PROPERTY(bool eyeInside MEMBER m_eyeInside NOTIFY eyeInsideChanged)
    Q_PROPERTY(float sigmaSpan MEMBER m_sigmaSpan NOTIFY sigmaSpanChanged)
    Q_PROPERTY(int levels MEMBER m_levels NOTIFY levelsChanged)

public:
    using LayerPass::LayerPass;

    void place(const Below &below) override;
    void makeQuads() override;

    [[nodiscard]] Selection *selection() { return &m_selection; }

signals:
    void nearOverFarChanged();
    void eyeInsideChanged();
    void sigmaSpanChanged();
    void levelsChanged();

protected:
    void componentComplete() override;

private:
    struct Receiver
    {
        QPointer<Layer> layer; // null for the background
        QPointer<RegionUnion> depthView;
        QRectF area; // the part of the view where the shadow can fall on this receiver
        bool catchesOnPlane = false; // whether content that wrote no depth catches the shadow
    };

    void fitLight(const Object3D *light, const QList<Layer *> &below);
    void addReceiver(Layer *layer, RegionUnion *sharedView, const QRectF &area);
    QRectF findReceivers(const Below &below);
    QRectF shadedArea(const SceneContent &content, const QMatrix4x4 *plane);
    void aimLightView(bool needed);

    QPointer<HiddenView> m_lightView;
    QPointer<TextureRegion> m_casters;
    QPointer<FilterTarget> m_target;
    QPointer<Object3D> m_light;
    float m_sigmaPerGap = 0;
    float m_nearOverFar = 1;
    bool m_eyeInside = false;
    float m_sigmaSpan = 0;
    int m_levels = 0;

    QPointer<ListedReceivers> m_listed;

    Selection m_selection{this};
    LightFrame m_frame;
    Slide m_slide;
    int m_cameraLayers = 0;
    QMatrix4x4 m_toClip;
    float m_widestSigma = 0; // of the penumbra on any receiver, in the light view's texels
    QRect m_crop;
    QList<Receiver> m_receivers; // bottom first
};

} // namespace Shadows3D
