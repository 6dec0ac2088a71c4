#pragma once

class QObject;
class QQuickWindow;

namespace Shadows3D {

// What a window's graphics device can do.
struct Device
{
    // Each level includes the previous level. Basic is OpenGL 2 or ES 2, ModernShaders has the shading language of
    // OpenGL ES 3, and FloatTargets also has floating-point render targets.
    enum Level { Basic, ModernShaders, FloatTargets };

    // For the GUI thread. Blocks on the render thread unless the window's device is already known.
    static Device of(QQuickWindow *window);
    // Queries the device. Call on the render thread while the GUI thread waits, or `isKnown` may stay false.
    void ask(QQuickWindow *window);

    bool isKnown = false;
    Level level = FloatTargets;
    // OpenGL draws instances only from version 3.3.
    bool hasInstancing = true;
    // The maximum texture size.
    int textureLimit = 2048;
};

// Warns, once for each view, of the features that a device of this level lacks.
void warnOfDevice(QObject *view, Device::Level level);

// Whether the current OpenGL context is Basic. For render-thread code that has no window.
bool isBasicContextCurrent();

} // namespace Shadows3D
