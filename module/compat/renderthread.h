#pragma once

#include <functional>

class QQuickWindow;

namespace Shadows3D {

// Waits until the window's render thread has finished its current frame and has run `work`. If the window is not
// exposed, returns at once without running `work`.
void betweenFrames(QQuickWindow *window, const std::function<void()> &work = {});

} // namespace Shadows3D
