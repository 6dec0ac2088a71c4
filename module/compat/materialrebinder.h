#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQuickItem>

namespace Shadows3D {

// Qt recreates a material when the node that holds it moves from one view's scene to another's, and leaves every model
// elsewhere with a dangling pointer. This class makes those models look up their materials again.
class MaterialRebinder
{
public:
    void add(QQuickItem *view);
    // Call when nodes may have entered `scene`.
    void noteChange(Object3D *scene);
    // Call before each frame. Returns whether another call is needed before the next frame.
    bool rebind(qint64 frame);

private:
    QList<QPointer<QQuickItem>> m_views;
    QList<QPointer<Object3D>> m_lenders;
    bool m_changed = false;
    qint64 m_changedAt = -1;
};

} // namespace Shadows3D
