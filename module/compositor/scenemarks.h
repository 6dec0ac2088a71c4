#pragma once

#include "core/objects.h"

#include <QPointer>

namespace Shadows3D {

class Compositor;

// A compositor marks the root of its view's scene, and that of the scene which the view imports, so that the nodes
// there can find it. `root` may be null.
void markScene(Object3D *root, Compositor *compositor);
void unmarkScene(Object3D *root, Compositor *compositor);

// The compositor whose view shows a node, given the node and its ancestors. The view that holds the node comes before
// those that import it.
Compositor *compositorOf(const QList<Object3D *> &lineage);

// Those of the nodes that a shadow lists in `property` which are in the scene of this compositor's view, without those
// that another of them holds. The shadow gets a warning for one that is in a layer or in another view.
QList<Object3D *> nodesInScene(const QList<QPointer<Object3D>> &listed, Compositor *compositor, QObject *shadow,
                               const char *property);

} // namespace Shadows3D
