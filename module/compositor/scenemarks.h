#pragma once

#include "core/objects.h"

namespace Shadows3D {

class Compositor;

// A compositor marks the root of its view's scene, and that of the scene which the view imports, so that the nodes
// there can find it. `root` may be null.
void markScene(Object3D *root, Compositor *compositor);
void unmarkScene(Object3D *root, Compositor *compositor);

// The compositor whose view shows a node, given the node and its ancestors. The view that holds the node comes before
// those that import it.
Compositor *compositorOf(const QList<Object3D *> &lineage);

} // namespace Shadows3D
