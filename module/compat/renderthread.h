#pragma once

#include <functional>

class QQuickItem;
class QQuickWindow;

namespace Shadows3D {

// Waits until the window's render thread has finished the frame that it is drawing, and has run `work`. A window that
// is not exposed draws nothing, and runs nothing.
void betweenFrames(QQuickWindow *window, const std::function<void()> &work = {});

// A View3D's node outlives it by a frame, and calls into it if the window changes screen by then. This stops the node
// from listening, so the caller must redraw the view on a new screen. For the render thread, after a synchronization.
void stopFollowingScreen(const QQuickItem *view);

} // namespace Shadows3D
