#pragma once

#include "compat/viewpool.h"
#include "content/viewstate.h"
#include "proxies/cameraproxy.h"
#include "proxies/modelproxies.h"
#include "proxies/skycopy.h"
#include "render/textureregion.h"
#include "render/texturesource.h"

namespace Shadows3D {

// Borrows a View3D that is drawn only into its texture, which `output` places at `area`.
class HiddenView : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dHiddenView)
    // Setting the first state borrows `view`. `kind` and `nodes` are read at that moment, so they take no bindings.
    Q_PROPERTY(Shadows3D::ViewState *viewState READ viewState WRITE setViewState NOTIFY viewStateChanged)
    // Names the effect that useEffect() may set, since ViewPool reuses views by kind.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY setupChanged)
    // Whether useEffect() may be called, which is also read at that moment.
    Q_PROPERTY(bool mayGetEffect MEMBER m_mayGetEffect NOTIFY setupChanged)
    // A node for the view's scene.
    Q_PROPERTY(QQuick3DObject *nodes MEMBER m_nodes NOTIFY setupChanged)
    // The proxies that the view shows, if any.
    Q_PROPERTY(Shadows3D::ModelProxies *proxies MEMBER m_proxies NOTIFY setupChanged)
    Q_PROPERTY(QQuickItem *view READ view NOTIFY viewChanged)
    Q_PROPERTY(QQuick3DObject *viewEffect READ effect NOTIFY effectChanged)
    // The next five are read once, when the item is complete. `viewCamera` is for a view without `followsCamera`.
    Q_PROPERTY(QQuick3DObject *viewCamera MEMBER m_viewCamera NOTIFY setupChanged)
    // The user's content that the view shows, if any.
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent MEMBER m_content NOTIFY sceneContentChanged)
    // Whether the view gets a proxy of the user's camera, and a copy of the user's environment.
    Q_PROPERTY(bool followsCamera MEMBER m_followsCamera NOTIFY setupChanged)
    Q_PROPERTY(bool followsEnvironment MEMBER m_followsEnvironment NOTIFY setupChanged)
    // Whether the environment's SkyMaterial lights the view's models. Baking a sky is costly.
    Q_PROPERTY(bool takesSky MEMBER m_takesSky NOTIFY setupChanged)
    // As in CameraProxy::Settings.
    Q_PROPERTY(float farLimit MEMBER m_farLimit NOTIFY cameraSetupChanged)
    Q_PROPERTY(bool culls MEMBER m_culls NOTIFY cameraSetupChanged)
    // The supersampling factor: at most this many texels of the hidden view span one texel of the user's view.
    Q_PROPERTY(double density MEMBER m_density NOTIFY densityChanged)
    // A DrawOrder.Step.
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY stepChanged)
    // While the area is empty, the view is not drawn.
    Q_PROPERTY(QRectF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *output READ output CONSTANT)

public:
    explicit HiddenView(QQuickItem *parent = nullptr);
    ~HiddenView() override;
    Q_DISABLE_COPY_MOVE(HiddenView)

    // See PooledView::useEffect().
    Q_INVOKABLE void useEffect(QQmlComponent *component);
    // Puts one of the view's SpareParts into its scene, for as long as `user` lives.
    Q_INVOKABLE void borrow(const QString &sort, QQmlComponent *component, QObject *user,
                            const QVariantMap &properties);
    // Sets an area that covers `needed` and seldom changes.
    Q_INVOKABLE void cover(const QRectF &needed);

    [[nodiscard]] ViewState *viewState() const { return m_state; }
    void setViewState(ViewState *state);
    [[nodiscard]] QQuickItem *view() const { return m_view; }
    [[nodiscard]] Object3D *effect() const { return m_lent ? m_lent->effect() : nullptr; }
    [[nodiscard]] TextureRegion *output() const { return m_output; }
    [[nodiscard]] int step() const { return m_source->step(); }
    void setStep(int step) { setDrawOrder(step, 0); }
    void setDrawOrder(int step, int place) { m_source->setDrawOrder(step, place); }
    [[nodiscard]] QRectF area() const { return m_output->span(); }
    void setArea(const QRectF &area);
    // Keeps the view drawing, into one pixel, even while its area is empty.
    void setAlwaysDrawn(bool always);
    // Moves the View3D to where its texture appears on screen, and lets it take input there.
    void setTakesInput(bool takesInput);
    // See TextureSource::keepPicture().
    void keepPicture(bool keeps) { m_source->keepPicture(keeps); }
    // For a change that the view does not notice by itself.
    void redraw();
    // The last step of a frame: aims the camera at the final area, and brings the proxies up to date.
    void aim();

signals:
    void viewStateChanged();
    void viewChanged();
    void effectChanged();
    void sceneContentChanged();
    void setupChanged();
    void cameraSetupChanged();
    void densityChanged();
    void stepChanged();
    void areaChanged();

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    [[nodiscard]] bool isDrawn() const { return m_alwaysDrawn || !area().isEmpty(); }
    [[nodiscard]] double fittingDensity() const;
    void placeView();
    void followCamera();
    void invalidateCamera();
    void aimCamera();
    void followEnvironment();
    void followSky();

    QPointer<ViewState> m_state;
    QString m_kind;
    bool m_mayGetEffect = false;
    QPointer<Object3D> m_nodes;
    QPointer<ModelProxies> m_proxies;
    QPointer<Object3D> m_viewCamera;
    QPointer<ViewPool> m_pool;
    QPointer<PooledView> m_lent;
    QPointer<QQuickItem> m_view;
    QPointer<SceneContent> m_content;
    bool m_followsCamera = false;
    bool m_followsEnvironment = false;
    bool m_takesSky = true;
    float m_farLimit = 0;
    bool m_culls = false;
    double m_density = 1;
    bool m_alwaysDrawn = false;
    bool m_takesInput = false;
    std::unique_ptr<Object3D> m_inputLure;
    TextureSource *m_source; // a child
    TextureRegion *m_output; // a child
    CameraProxy m_camera;
    SkyCopy m_sky;
    bool m_cameraStale = true;
};

} // namespace Shadows3D
