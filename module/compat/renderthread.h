#pragma once

#include <functional>

class QQuickItem;
class QQuickWindow;

namespace Shadows3D {

// Waits until the window's render thread has finished its current frame and has run `work`. If the window is not
// exposed, returns at once without running `work`.
void betweenFrames(QQuickWindow *window, const std::function<void()> &work = {});

// Qt 6.4 goes on calling a View3D at the end of each frame of a window that the view has left. The call comes from the
// render thread, which crashes if the view is destroyed meanwhile.
void disconnectFormerWindows(const QQuickItem *view);

} // namespace Shadows3D
