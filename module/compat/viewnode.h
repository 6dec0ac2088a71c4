#pragma once

class QQuickItem;
class QSGNode;
class QSGTextureProvider;

namespace Shadows3D {

// All of this is for the render thread, after a synchronization. It relies on something that Qt does not document: a
// View3D's texture provider is also its scene graph node, whose preprocess() draws the view if anything has changed.

// The node of a View3D's provider, or null for any other provider.
QSGNode *viewNodeOf(QSGTextureProvider *provider);

// Synchronizes a View3D once more and draws it. Only while the GUI thread waits.
void drawAgain(QQuickItem *view, QSGNode *node);
// The same without drawing it, for a view that may have no such node.
void synchronizeAgain(QQuickItem *view);

// Has any item make one more scene graph node, which the caller owns. Only while the GUI thread waits.
QSGNode *makeSpareNode(QQuickItem *item);

// A View3D's node outlives it by a frame, and calls into it if the window changes screen by then. This stops the node
// from listening, so the caller must redraw the view on a new screen.
void stopFollowingScreen(const QQuickItem *view);

} // namespace Shadows3D
