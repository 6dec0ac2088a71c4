#include "compat/scenerootrepair.h"

#include "compat/lightmaps.h"
#include "compat/qtversion.h"
#include "compat/treechanges.h"
#include "compat/viewnode.h"
#include "core/nodes.h"

#include <utility>

namespace Shadows3D {
namespace {

void updateTree(Object3D *node)
{
    if (!isNode(node))
        return;
    for (Object3D *child : node->childItems())
        updateTree(child);
    node->update();
}

} // namespace

void SceneRootRepair::add(QQuickItem *view)
{
    if (qtIsAtLeast(10) && !m_waiting.contains(view))
        m_waiting.append(view);
}

void SceneRootRepair::addAgain(QQuickItem *view)
{
    if (qtIsAtLeast(10)) {
        m_due.removeOne(view);
        add(view);
        m_marked = view;
        m_marker = makeObject(view, "Node", readObject(view, "scene"));
    }
}

bool SceneRootRepair::noteFrame()
{
    // Qt 6.11 crashes if a view that is about to bake is synchronized again.
    if (isBakingLightmaps())
        return false;
    for (const QPointer<QQuickItem> &view : std::exchange(m_waiting, {})) {
        if (!view)
            continue;
        const bool hasRenderer = view->isVisible() && !view->size().isEmpty();
        (hasRenderer ? m_due : m_waiting).append(view);
        // Only after a synchronization is no node dirty, so that Qt updates each node after its parent. A view that
        // draws straight into its window cannot be synchronized again, and waits for updateNodes().
        if (hasRenderer) {
            updateTree(readObject(view, "scene"));
            synchronizeAgain(view);
        }
    }
    return !m_due.isEmpty();
}

bool SceneRootRepair::updateNodes()
{
    const bool hadMarker = m_marker != nullptr;
    for (const QPointer<QQuickItem> &view : std::exchange(m_due, {})) {
        if (view == m_marked)
            m_marker.reset();
        if (view)
            updateTree(readObject(view, "scene"));
    }
    return hadMarker && !m_marker;
}

} // namespace Shadows3D
