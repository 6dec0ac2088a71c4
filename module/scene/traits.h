#pragma once

#include "scene/inventory.h"

namespace Shadows3D {

// What a shadow in the scene needs to know of a model, or of a node's 2D items. A model may have several materials.
struct Traits
{
    bool opaque = false;
    bool translucent = false;
    bool casts = false;
    // It catches shadows, on a mesh that a proxy can repeat; or on one that only its own material can draw.
    bool receives = false;
    bool receivesByDepth = false;
    // It cannot shade itself, and its box is a close fit.
    bool convex = false;
    // It may reach past its box.
    bool open = false;
};

// One for each entry.
QList<Traits> readTraits(const Inventory &inventory);

} // namespace Shadows3D
