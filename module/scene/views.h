#pragma once

#include "core/objects.h"

// Finding the View3D that draws an object, which Qt does not tell.
namespace Shadows3D {

// The object, and those that it is declared in, the nearest first.
QObjectList ownersOf(QObject *object);
// The nearest of the owners that is a view. With none, the views in them; and with none there, those in any window.
QList<QQuickItem *> viewsAround(const QObjectList &owners);

// The view whose scene holds these nodes, given a node and its ancestors; else one that imports any of them; else null.
QQuickItem *viewShowing(const QList<Object3D *> &lineage);

// Whether the renderer of the view's window draws any 3D. If not, the view gets a warning.
bool draws3D(QQuickItem *view);

// The XrView among a node's ancestors, or null. Nothing is drawn there, since the projections of its two eyes are
// private.
Object3D *xrViewAround(const QList<Object3D *> &lineage);
// Warns once for each XrView.
void warnOfXrView(Object3D *xrView);

} // namespace Shadows3D
