#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQuickItem>

#include <memory>

namespace Shadows3D {

// On Qt 6.10 a node that enters a scene copies its parent's link to the window's tree. The scene root's link dies with
// the view's renderer, and is null while the view has none, so Qt can crash when a child of such a node is destroyed.
// Updating a node repairs its link. This class updates a whole scene, once the scene's view has a renderer.
class SceneRootRepair
{
public:
    // Registers a view that is about to get a renderer.
    void add(QQuickItem *view);
    // Like add(), for a view that has had a renderer before.
    void addAgain(QQuickItem *view);
    // Call after each synchronization, on the render thread. Returns whether updateNodes() has work.
    bool noteFrame();
    // Call after the frame's other changes: Qt then updates each scene's root before the nodes that have entered it.
    // Returns whether the view given to addAgain() was updated.
    bool updateNodes();

private:
    QList<QPointer<QQuickItem>> m_waiting;
    QList<QPointer<QQuickItem>> m_due;
    // Removing the marker makes Qt scan the tree, and notice nodes that were destroyed before the links were repaired.
    std::unique_ptr<Object3D> m_marker;
    QPointer<QQuickItem> m_marked;
};

} // namespace Shadows3D
