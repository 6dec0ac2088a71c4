#include "compat/skeletonrepair.h"

#include "compat/qtversion.h"
#include "compat/treechanges.h"
#include "core/nodes.h"

#include <utility>

namespace Shadows3D {

void SkeletonRepair::noteMove(QObject *view)
{
    if (!qtIsAtLeast(10) || std::exchange(m_isDone, true))
        return;
    auto &[outer, inner, moving] = m_nodes;
    if (!outer) {
        outer = makeObject(view, "Node", nullptr);
        outer->setObjectName(overlayName);
        inner = makeObject(view, "Node", outer.get());
        moving = makeObject(view, "Node", inner.get());
        outer->setParentItem(readObject(view, "scene"));
    }
    moving->setParentItem(moving->parentItem() == inner.get() ? outer.get() : inner.get());
}

} // namespace Shadows3D
