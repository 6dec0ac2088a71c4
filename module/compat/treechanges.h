#pragma once

#include "core/objects.h"

namespace Shadows3D {

// When a node enters or leaves any scene of a window, Qt 6.10 works out the transforms of all the window's scenes. Each
// view uses those transforms when it is next drawn, however much later, and so misses any move since. This class counts
// such tree changes, for all windows. Before Qt 6.10 the count stays at 0.
class TreeChanges
{
public:
    static void note();
    // Whether any tree has changed since the last call.
    bool take();

private:
    unsigned m_seen = 0;
};

// Makes an object of a Qt Quick 3D type in the engine of `relative`, with `parent` as its parent in the scene.
// TreeChanges counts each change of the object's parent.
std::unique_ptr<Object3D> makeObject(const QObject *relative, const QByteArray &type, Object3D *parent);

// Makes a View3D with a transparent background, which the caller owns. The view gets its own environment, since Qt 6.8
// would otherwise make an environment on the render thread, and print a warning.
QQuickItem *makeView(QQmlEngine *engine);

} // namespace Shadows3D
