#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Qt makes a material anew when the node that holds it goes from one view's scene to another's, and leaves every model
// elsewhere with a dangling pointer. This has those models look their materials up again.
class MaterialRebinder
{
public:
    void add(QQuickItem *view);
    // Nodes may have entered this scene.
    void noteChange(Object3D *scene);
    // Call before each frame. It tells whether it must be called before the next one too.
    bool rebind(qint64 frame);

private:
    QList<QPointer<QQuickItem>> m_views;
    QList<QPointer<Object3D>> m_lenders;
    bool m_changed = false;
    qint64 m_changedAt = -1;
};

} // namespace Shadows3D
