#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QQuickItem>

#include <memory>

namespace Shadows3D {

// On Qt 6.10 a node that enters a scene takes over its parent's link to the window's tree. The scene's own link is null
// while its view has lost its renderer, and otherwise dies with the renderer, so that Qt can crash when a child of such
// a node is destroyed. Updating a node mends its link. This does so for a whole scene, once its view has a renderer.
class SceneRootRepair
{
public:
    // For a view that is about to get a renderer.
    void add(QQuickItem *view);
    // The same, for one that has had another.
    void addAgain(QQuickItem *view);
    // Call after each synchronization, on the render thread. It tells whether updateNodes() has work.
    bool noteFrame();
    // Call after the frame's other changes: Qt then updates each scene's root before the nodes that have entered it.
    // It tells whether the view of addAgain() was among them.
    bool updateNodes();

private:
    QList<QPointer<QQuickItem>> m_waiting;
    QList<QPointer<QQuickItem>> m_due;
    // Its removal makes Qt look at the tree, and so notice what was destroyed before the links were mended.
    std::unique_ptr<Object3D> m_marker;
    QPointer<QQuickItem> m_marked;
};

} // namespace Shadows3D
