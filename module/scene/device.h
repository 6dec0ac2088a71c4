#pragma once

class QObject;
class QQuickWindow;

namespace Shadows3D {

// What a window's graphics device can do.
struct Device
{
    // Each takes in the one before. The first is OpenGL 2 or ES 2; the second has the shading language of OpenGL ES 3;
    // the third can also draw into textures of floats.
    enum Level { Basic, ModernShaders, FloatTargets };

    // For the GUI thread. It waits for the render thread until the window's device is known.
    static Device of(QQuickWindow *window);
    // Call it where the device is in use: on the render thread, while the GUI thread waits. Anywhere else, it may leave
    // `isKnown` false.
    void ask(QQuickWindow *window);

    bool isKnown = false;
    Level level = FloatTargets;
    // The longest texture.
    int textureLimit = 2048;
};

// Tells what a view cannot show on a device of this level, once.
void warnOfDevice(QObject *view, Device::Level level);

// For the render thread, where no window is at hand.
bool isBasicContextCurrent();

} // namespace Shadows3D
