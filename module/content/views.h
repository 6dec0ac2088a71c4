#pragma once

#include "core/objects.h"

// Finds the View3D that draws an object, for which Qt has no API.
namespace Shadows3D {

// The object and the objects that it is declared in, nearest first.
QObjectList ownersOf(QObject *object);
// The nearest owner that is a View3D; else the views inside the owners; else the views in every window.
QList<QQuickItem *> viewsAround(const QObjectList &owners);

// The view whose scene holds `lineage` (a node and its ancestors); else a view that imports any of those; else null.
QQuickItem *viewShowing(const QList<Object3D *> &lineage);

// Whether the renderer of the view's window draws any 3D. If not, the view gets a warning.
bool draws3D(QQuickItem *view);

// The XrView among a node's ancestors, or null. An XrView gets no shadows, since its eyes' projections are private.
Object3D *xrViewAround(const QList<Object3D *> &lineage);
// Warns once for each XrView.
void warnOfXrView(Object3D *xrView);

} // namespace Shadows3D
