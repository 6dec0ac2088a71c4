#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Qt gathers the 2D items of a Node under one item of its own, their "item root", which an Item2D node draws. None of
// this is documented.

// Null if the node has no 2D items. The root is known by its object name, "parent of …".
QQuickItem *itemRootOf(Object3D *node);

// What receives the pointer events of an item root: a child of it.
QObject *deliveryAgentOf(const QQuickItem *itemRoot);

// Qt 6.4 drops a node's 2D items for good if it meets the node before their root has been synchronized. That happens
// when the root is touched before its first frame, and in a new scene graph. This, a frame later, brings them back.
void updateItem2DNodes(QList<Object3D *> roots);

} // namespace Shadows3D
