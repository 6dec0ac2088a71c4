#pragma once

#include "core/frameclock.h"

class QObject;

namespace Shadows3D {

// While Qt loads a component asynchronously, every Loader and Repeater inside it is asynchronous too. Our hidden views
// and filters would be drawn half built, so compositors, layers and shadows wait until loading has finished.
class Incubation
{
public:
    // Returns whether the QML that declares `object` has finished loading, and requests another frame if not.
    bool isOver(const QObject *object, FrameClock &clock);

private:
    bool m_over = false;
};

} // namespace Shadows3D
