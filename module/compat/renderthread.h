#pragma once

#include <functional>

class QQuickWindow;

namespace Shadows3D {

// Waits until the window's render thread has finished the frame that it is drawing, and has run `work`. A window that
// is not exposed draws nothing, and runs nothing.
void betweenFrames(QQuickWindow *window, const std::function<void()> &work = {});

} // namespace Shadows3D
