#pragma once

#include "content/inventory.h"

namespace Shadows3D {

// What a shadow in the scene needs to know of a model, or of a node's 2D items. A model may have several materials.
struct Traits
{
    bool opaque = false;
    bool translucent = false;
    // Whether the model belongs in the opaque tiles of a shadow map, and in the translucent tiles.
    bool castsOpaque = false;
    bool castsTranslucent = false;
    // Opaque receiving materials on a mesh that a proxy can reproduce: the ToonMaterials, and whether there are others.
    QObjectList toons;
    bool receivesPaint = false;
    // The model receives shadows on a mesh that only its own material can draw.
    bool receivesByDepth = false;
    // The model cannot shadow itself, and its bounding box is a close fit.
    bool convex = false;
    // The model may reach outside its bounding box.
    bool unbounded = false;

    [[nodiscard]] bool receives() const { return receivesPaint || receivesByDepth || !toons.isEmpty(); }
};

// Returns the traits of each inventory entry, in order.
QList<Traits> readTraits(const Inventory &inventory);

} // namespace Shadows3D
