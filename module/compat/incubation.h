#pragma once

#include "core/frameclock.h"

class QObject;

namespace Shadows3D {

// Whether the QML that declares the object is being loaded asynchronously. Until that is over, Qt makes every Loader
// and Repeater inside it asynchronous too, so the hidden views and filters that ours make would be drawn half built.
bool isIncubating(const QObject *object);

// Lets a part of the frame wait until its QML has been loaded.
class Incubation
{
public:
    // Asks for another frame for as long as the answer is false.
    bool isOver(const QObject *object, FrameClock &clock);

private:
    bool m_over = false;
};

} // namespace Shadows3D
