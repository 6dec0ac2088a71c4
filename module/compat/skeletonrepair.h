#pragma once

#include "core/objects.h"

#include <array>
#include <memory>

namespace Shadows3D {

// The first view to draw a model with a Skeleton works out the pose for all views. On Qt 6.10, unless the joints are in
// that view's own scene, the view uses their transforms of the previous frame. A change to any tree updates all
// transforms, so this class reparents a dummy node in each frame in which a joint has moved.
class SkeletonRepair
{
public:
    void noteMove(QObject *view);
    // Call after each synchronization, on the render thread.
    void noteFrame() { m_isDone = false; }

private:
    // An outer node, its child, and the dummy node that alternates between those two parents.
    std::array<std::unique_ptr<Object3D>, 3> m_nodes;
    bool m_isDone = false;
};

} // namespace Shadows3D
