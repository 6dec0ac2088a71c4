#pragma once

#include "core/objects.h"

#include <array>
#include <memory>

namespace Shadows3D {

// The first view to draw a model with a Skeleton works out its pose for all views. On Qt 6.10, unless the joints are in
// that view's own scene, it gets their transforms of the frame before. A change to any tree brings all transforms up to
// date, so this moves a node to another parent in each frame in which a joint has moved.
class SkeletonRepair
{
public:
    void noteMove(QObject *view);
    // Call after each synchronization, on the render thread.
    void noteFrame() { m_isDone = false; }

private:
    // The second is a child of the first, and the third of either.
    std::array<std::unique_ptr<Object3D>, 3> m_nodes;
    bool m_isDone = false;
};

} // namespace Shadows3D
