#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Qt 6.5 to 6.7 make the texture of a Skeleton's joints anew for each view that draws it, and free the one that an
// earlier view of the same frame still uses. This tells whether a proxy of the model would meet that fault.
bool cannotShareSkeleton(const Object3D *model);

// Poses a proxy with a Skin of its own, which follows the joints of the model's Skeleton.
void giveSkinLikeSkeleton(Object3D *model, Object3D *proxy);

} // namespace Shadows3D
