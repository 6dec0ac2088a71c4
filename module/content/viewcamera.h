#pragma once

#include "compat/cameraguard.h"
#include "content/lineage.h"

namespace Shadows3D {

// Finds the camera that a View3D looks through, and signals when the camera changes.
class ViewCamera : public QObject
{
    Q_OBJECT

public:
    explicit ViewCamera(QObject *parent = nullptr);

    void setView(QQuickItem *view);
    // Returns the view's `camera`, or else the first visible camera in the lists. Qt cannot find a camera that is in a
    // layer, so such a camera is lent to the view as its `camera`.
    Object3D *choose(const QList<Object3D *> &inBackground, const QList<Object3D *> &inLayers);
    // Clears a lent camera, so that Qt chooses again.
    void takeBack();
    [[nodiscard]] CameraGuard &guard() { return m_guard; }

signals:
    // The camera was replaced or reparented, or a property of the camera or of the environment changed.
    void adjusted();
    void changed();

private:
    QPointer<QQuickItem> m_view;
    QPointer<Object3D> m_lent;
    CameraGuard m_guard;
    Lineage m_lineage;
    Watcher m_watcher;
};

} // namespace Shadows3D
