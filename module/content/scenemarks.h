#pragma once

#include "content/viewstate.h"

namespace Shadows3D {

// A compositor marks the root of its view's scene, and the root of the scene that the view imports, with its
// ViewState. Nodes find their view by these marks. `root` may be null.
void markScene(Object3D *root, ViewState *state);
void unmarkScene(Object3D *root, ViewState *state);

// The state of the view that shows a node, given the node and its ancestors. Null if that view has no compositor.
// The view that holds the node has priority over views that import it.
ViewState *viewStateOf(const QList<Object3D *> &lineage);

// Filters the nodes that `shadow` lists in `property`. Keeps the nodes in this view's scene, except for descendants of
// another listed node. Warns of a node that is in a layer or in another view.
QList<Object3D *> nodesInScene(const QList<QPointer<Object3D>> &listed, const ViewState &state, QObject *shadow,
                               const char *property);

} // namespace Shadows3D
