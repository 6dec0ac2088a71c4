#pragma once

#include "core/frameclock.h"
#include "core/objects.h"

#include <QMatrix4x4>
#include <QPointer>

namespace Shadows3D {

// Returns a FrustumCamera's `left`, worked out from the last frame, since up to 6.5.3 Qt's getter returns `right`.
float frustumLeft(QObject *camera, const QMatrix4x4 &pose);

// Keeps a View3D working while its `camera` is cleared, destroyed, or moved to another view's scene.
class CameraGuard : public QObject
{
    Q_OBJECT

public:
    void setView(QQuickItem *view);
    // The view's `camera`, or null while the view has the guard's blank placeholder camera.
    [[nodiscard]] Object3D *camera() const;

    // From Qt 6.5 a view holds on to its camera, which then does not follow its ancestors into another View3D. Call
    // this whenever the camera's ancestors may have changed view.
    void followScene();

    // Qt does not redraw the user's view when a camera in a layer changes, and may read that camera a frame late. So
    // redraw() requests a frame, and a second after any change but a move. frustumLeft() needs the second frame too.
    void noteAdjusted(const FrameClock &clock) { m_adjustedIn = clock.frame(); }
    void redraw(FrameClock &clock, bool isInLayer, bool isFrustum, bool hasChanged);

private:
    Q_SLOT void guard();

    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_scene;
    std::unique_ptr<Object3D> m_blank;
    const Object3D *m_cameraScene = nullptr; // compared, never dereferenced
    QMetaObject::Connection m_onDestroyed;
    qint64 m_adjustedIn = -1;
    bool m_wasAdjusted = false;
};

} // namespace Shadows3D
