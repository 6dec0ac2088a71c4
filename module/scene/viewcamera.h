#pragma once

#include "compat/cameraguard.h"
#include "scene/lineage.h"

namespace Shadows3D {

// Finds the camera that a View3D looks through, and tells when it changes.
class ViewCamera : public QObject
{
    Q_OBJECT

public:
    explicit ViewCamera(QObject *parent = nullptr);

    void setView(QQuickItem *view);
    // The view's `camera`, or else the first visible one of these. Qt cannot find a camera that is in a layer, so such
    // a one is lent to the view.
    Object3D *choose(const QList<Object3D *> &inBackground, const QList<Object3D *> &inLayers);
    // Leaves the choice to Qt again.
    void takeBack();
    [[nodiscard]] CameraGuard &guard() { return m_guard; }

signals:
    // Another camera, a property of the camera or of the environment, or the camera's place in the tree.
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
