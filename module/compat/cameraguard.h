#pragma once

#include "core/frameclock.h"
#include "core/objects.h"

#include <QMatrix4x4>
#include <QPointer>

namespace Shadows3D {

// Up to 6.5.3, Qt answers with a FrustumCamera's `right` when asked for its `left`. So it is worked out from the last
// frame.
float frustumLeft(QObject *camera, const QMatrix4x4 &pose);

// Keeps a View3D working while its `camera` is cleared, destroyed, or moved to another view's scene.
class CameraGuard : public QObject
{
    Q_OBJECT

public:
    void setView(QQuickItem *view);
    // The view's `camera`, unless that is the blank one which stands for none.
    [[nodiscard]] Object3D *camera() const;

    // From Qt 6.5 a view holds on to its camera, which then does not follow its parents into another View3D. To be
    // called when that may have happened.
    void followScene();

    // Qt does not redraw the user's view when a camera that stands in a layer changes, and may read that camera a frame
    // late. So redraw() asks for a frame, and for one more after any change but a move. frustumLeft() needs that too.
    void noteAdjusted(const FrameClock &clock) { m_adjustedIn = clock.frame(); }
    void redraw(FrameClock &clock, bool isInLayer, bool isFrustum, bool hasChanged);

private:
    Q_SLOT void guard();

    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_scene;
    std::unique_ptr<Object3D> m_blank;
    const Object3D *m_cameraScene = nullptr; // only ever compared
    QMetaObject::Connection m_onDestroyed;
    qint64 m_adjustedIn = -1;
    bool m_wasAdjusted = false;
};

} // namespace Shadows3D
