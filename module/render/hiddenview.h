#pragma once

#include "mirror/cameraproxy.h"
#include "render/textureregion.h"
#include "render/texturesource.h"

namespace Shadows3D {

// Holds a View3D that is drawn only into its texture, which `output` places at `area`.
class HiddenView : public QQuickItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dHiddenView)
    // These five are read once, when the item is complete.
    Q_PROPERTY(Shadows3D::ViewState *viewState MEMBER m_state NOTIFY viewStateChanged)
    Q_PROPERTY(QQuickItem *view MEMBER m_view NOTIFY setupChanged)
    // What it shows, if that is some of the user's content.
    Q_PROPERTY(Shadows3D::SceneContent *sceneContent MEMBER m_content NOTIFY sceneContentChanged)
    // Whether it is given a CameraProxy, and the user's environment.
    Q_PROPERTY(bool followsCamera MEMBER m_followsCamera NOTIFY setupChanged)
    Q_PROPERTY(bool followsEnvironment MEMBER m_followsEnvironment NOTIFY setupChanged)
    // As in CameraProxy::Settings.
    Q_PROPERTY(float farLimit MEMBER m_farLimit NOTIFY cameraSetupChanged)
    Q_PROPERTY(bool culls MEMBER m_culls NOTIFY cameraSetupChanged)
    // How many of its own texels, at most, one of the user's view is wide.
    Q_PROPERTY(double density MEMBER m_density NOTIFY densityChanged)
    // A DrawOrder.Step.
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY stepChanged)
    // While it is empty, the view is not drawn.
    Q_PROPERTY(QRectF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(Shadows3D::TextureRegion *output READ output CONSTANT)

public:
    explicit HiddenView(QQuickItem *parent = nullptr);

    // Sets an area that covers this, and moves seldom.
    Q_INVOKABLE void cover(const QRectF &needed);

    [[nodiscard]] QQuickItem *view() const { return m_view; }
    [[nodiscard]] TextureRegion *output() const { return m_output; }
    [[nodiscard]] int step() const { return m_source->step(); }
    void setStep(int step) { setTurn(step, 0); }
    void setTurn(int step, int place) { m_source->setTurn(step, place); }
    [[nodiscard]] QRectF area() const { return m_output->span(); }
    void setArea(const QRectF &area);
    // Has it drawn, into one pixel, even while its area is empty.
    void setAlwaysDrawn(bool always);
    // Puts the View3D where its picture is seen, and lets it take input there.
    void setTakesInput(bool takesInput);
    // For a change that the view does not notice by itself.
    void redraw();

signals:
    void viewStateChanged();
    void sceneContentChanged();
    void setupChanged();
    void cameraSetupChanged();
    void densityChanged();
    void stepChanged();
    void areaChanged();

protected:
    void componentComplete() override;

private:
    [[nodiscard]] bool isDrawn() const { return m_alwaysDrawn || !area().isEmpty(); }
    [[nodiscard]] double fittingDensity() const;
    void placeView();
    void followCamera();
    void invalidateCamera();
    void aimCamera();
    void followEnvironment();

    QPointer<ViewState> m_state;
    QPointer<QQuickItem> m_view;
    QPointer<SceneContent> m_content;
    bool m_followsCamera = false;
    bool m_followsEnvironment = false;
    float m_farLimit = 0;
    bool m_culls = false;
    double m_density = 1;
    bool m_alwaysDrawn = false;
    bool m_takesInput = false;
    TextureSource *m_source; // a child
    TextureRegion *m_output; // a child
    CameraProxy m_camera;
    bool m_cameraStale = true;
    QPointer<Mirror> m_environment; // owned by the view's environment
};

} // namespace Shadows3D
