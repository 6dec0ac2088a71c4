#pragma once

class QQuickItem;
class QSGNode;
class QSGTextureProvider;

namespace Shadows3D {

// Call the functions in this file on the render thread, after a synchronization. They rely on undocumented behaviour: a
// View3D's texture provider is also its scene graph node, whose preprocess() draws the view if anything has changed.

// The node of a View3D's provider, or null for any other provider.
QSGNode *viewNodeOf(QSGTextureProvider *provider);

// Synchronizes a View3D once more and draws it. Call only while the GUI thread waits.
void drawAgain(QQuickItem *view, QSGNode *node);
// Synchronizes a View3D once more without drawing it. Does nothing if the view has no scene graph node.
void synchronizeAgain(QQuickItem *view);

// Returns an extra scene graph node for `item`, which the caller owns. Call only while the GUI thread waits.
QSGNode *makeSpareNode(QQuickItem *item);

// A View3D's node outlives the view by a frame, and calls the destroyed view if the window changes screen by then. This
// function disconnects the node from screenChanged, so the caller must redraw the view on a new screen.
void stopFollowingScreen(const QQuickItem *view);

} // namespace Shadows3D
