#pragma once

#include "content/inventory.h"

namespace Shadows3D {

// What a shadow in the scene needs to know of a model, or of a node's 2D items. A model may have several materials.
struct Traits
{
    float opacity = 1; // of the node, times that of its ancestors
    bool opaque = false;
    bool translucent = false;
    // Whether some, and whether all, of the model is evenly translucent.
    bool hasGlass = false;
    bool isAllGlass = false;
    // Whether the model belongs in the opaque tiles of a shadow map, and in the translucent tiles. These two
    // need SceneContent::readImages().
    bool castsOpaque = false;
    bool castsTranslucent = false;
    // Whether cast shadows fall on the model, and the materials that it is drawn with, which are only ever compared.
    bool receives = false;
    QObjectList materials;
    bool lacksSelfShadow = false; // in any of those
    // Whether Qt blends the model whatever its materials are, and whether it has instances or a skin.
    bool blendedAsWhole = false;
    bool instanced = false;
    bool skinned = false;
    // Where a shadow must be painted: whether a proxy can reproduce an opaque surface of the model, and whether it has
    // one that only its own material can draw.
    bool paintableByMesh = false;
    bool paintableByDepth = false;
    // The model cannot shadow itself, and its bounding box is a close fit.
    bool convex = false;
    // The model may reach outside its bounding box.
    bool unbounded = false;
    // Whether an instance with materials of ours can stand for the model, so that its transform tells all.
    bool isCopyable = false;
    // The `levelOfDetailBias` of a model that may have levels of detail, and otherwise 0.
    float detailBias = 0;
};

// `all` holds the traits of each inventory entry, in order. Reads those that have changed after the revision `since`.
void updateTraits(QList<Traits> &all, const Inventory &inventory, qint64 since, Classifier classifier);

} // namespace Shadows3D
