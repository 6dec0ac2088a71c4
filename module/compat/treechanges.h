#pragma once

#include "core/objects.h"

namespace Shadows3D {

// When a node enters or leaves any scene of a window, Qt 6.10 works out the transforms of all its scenes. Each view
// then trusts those the next time that it is drawn, however much later that is, and so misses whatever has moved since.
// This counts such changes, for all windows. Before Qt 6.10 it stays at 0.
class TreeChanges
{
public:
    static void note();
    // Whether there has been one since the last call.
    bool take();

private:
    unsigned m_seen = 0;
};

// Makes a type of Qt Quick 3D in the engine of `relative`, as a child in the scene of `parent`. TreeChanges hears of it
// whenever it enters or leaves a scene.
std::unique_ptr<Object3D> makeObject(const QObject *relative, const QByteArray &type, Object3D *parent);

// Makes a View3D with a transparent background, which the caller owns. It has an environment of its own, since Qt 6.8
// would make one on the render thread, and warn of that.
QQuickItem *makeView(QQmlEngine *engine);

} // namespace Shadows3D
