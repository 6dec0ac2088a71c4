#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Lights a hidden view with a copy of the user's SkyMaterial, which Qt has from 6.12. Each view bakes its sky for
// itself, and of several that share one, only the first to be drawn sees it change.
class SkyCopy : public QObject
{
    Q_OBJECT

public:
    // Follows the sky of `environment` until the next call. With null, the view has none.
    void follow(QObject *environment, QQuickItem *view);

private:
    Q_SLOT void update();

    QPointer<QObject> m_environment;
    QPointer<QQuickItem> m_view;
    QPointer<QObject> m_original;
    std::unique_ptr<Object3D> m_copy;
};

} // namespace Shadows3D
