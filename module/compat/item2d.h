#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Qt gathers the 2D items of a Node under one item of its own, their "item root", which an Item2D node draws. None of
// this is documented.

// Null if the node has no 2D items. The root is known by its object name, "parent of …".
QQuickItem *itemRootOf(Object3D *node);

// What receives the pointer events of an item root: a child of it.
QObject *deliveryAgentOf(const QQuickItem *itemRoot);

// The item root that holds an item, or is that item. Null for an item of the window's own tree.
QQuickItem *itemRootAbove(QQuickItem *item);

// The item roots whose items or pointer handlers have a grab of a point, exclusive or passive.
QList<QQuickItem *> itemRootsGrabbing(const QPointerEvent *event, const QEventPoint &point);

// Qt 6.4 drops a node's 2D items for good if it meets the node before their root has been synchronized. That happens
// when the root is touched before its first frame, and in a new scene graph. This, a frame later, brings them back.
// It also has them take clicks again, which on every Qt they stop doing when their node goes to another view.
void updateItem2DNodes(QList<Object3D *> roots);

// On Qt 6.9 and 6.10, a view that is at rest is not drawn again when one of its 2D items changes.
bool viewsMissItemChanges();

// A view takes input only if it counts a 2D item or an item's texture in its scene, and Qt 6.5 does not count a texture
// that has come from another view. There this puts an empty item into the scene, for as long as the result lives.
std::unique_ptr<Object3D> lureInput(QQuickItem *view);

} // namespace Shadows3D
