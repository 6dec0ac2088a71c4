#pragma once

#include "scene/inventory.h"

namespace Shadows3D {

// What a shadow in the scene needs to know of a model, or of a node's 2D items. A model may have several materials.
struct Traits
{
    bool opaque = false;
    bool translucent = false;
    bool casts = false;
    // Where a proxy can repeat its mesh, it catches shadows on these ToonMaterials, and perhaps on other materials.
    QObjectList toons;
    bool receivesPaint = false;
    // It catches them on a mesh that only its own material can draw.
    bool receivesByDepth = false;
    // It cannot shade itself, and its box is a close fit.
    bool convex = false;
    // It may reach past its box.
    bool open = false;

    [[nodiscard]] bool receives() const { return receivesPaint || receivesByDepth || !toons.isEmpty(); }
};

// One for each entry.
QList<Traits> readTraits(const Inventory &inventory);

} // namespace Shadows3D
