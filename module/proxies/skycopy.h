#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Lights a hidden view with a copy of the user's SkyMaterial (from Qt 6.12). Each view bakes its own sky, and if
// several views share a SkyMaterial, only the first view to be drawn notices a change.
class SkyCopy : public QObject
{
    Q_OBJECT

public:
    // Follows the sky of `environment` until the next call. With null, the view has no sky.
    void follow(QObject *environment, QQuickItem *view);

private:
    Q_SLOT void update();

    QPointer<QObject> m_environment;
    QPointer<QQuickItem> m_view;
    QPointer<QObject> m_original;
    std::unique_ptr<Object3D> m_copy;
};

} // namespace Shadows3D
