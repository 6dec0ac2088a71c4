#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Qt gathers a Node's 2D items under an undocumented item of its own, the "item root", which an Item2D node draws.

// Returns null if the node has no 2D items. An item root is recognised by its object name, "parent of …".
QQuickItem *itemRootOf(Object3D *node);

// Returns the child of an item root that delivers the root's pointer events.
QObject *deliveryAgentOf(const QQuickItem *itemRoot);

// The item root that holds an item, or is that item. Null for an item of the window's own tree.
QQuickItem *itemRootAbove(QQuickItem *item);

// The item roots whose items or pointer handlers have a grab of a point, exclusive or passive.
QList<QQuickItem *> itemRootsGrabbing(const QPointerEvent *event, const QEventPoint &point);

// Qt 6.4 drops a node's 2D items for good if it meets the node before their root has been synchronized, as when the
// root is touched before its first frame, or in a new scene graph. Calling this a frame later restores the items. The
// call also restores their picking, which every Qt loses when their node moves to another view.
void updateItem2DNodes(QList<Object3D *> roots);

// On Qt 6.9 and 6.10, a view that is at rest is not drawn again when one of its 2D items changes.
bool viewsMissItemChanges();

// A view takes input only if it counts a 2D item or an item's texture in its scene, and Qt 6.5 does not count a texture
// that has come from another view. On Qt 6.5, returns a node with an empty item, placed in the view's scene.
std::unique_ptr<Object3D> forceInputHandling(QQuickItem *view);

} // namespace Shadows3D
