#pragma once

#include "core/frameclock.h"

class QObject;

namespace Shadows3D {

// While Qt loads a component asynchronously, it makes every Loader and Repeater inside it asynchronous too. The hidden
// views and filters that ours make would be drawn half built, so compositors, layers and shadows wait for the end.
class Incubation
{
public:
    // Whether the QML that declares `object` has been loaded. Until then, this asks for another frame.
    bool isOver(const QObject *object, FrameClock &clock);

private:
    bool m_over = false;
};

} // namespace Shadows3D
