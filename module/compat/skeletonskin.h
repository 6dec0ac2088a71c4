#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Whether a proxy cannot use the model's Skeleton. Qt 6.5 to 6.7 recreate a Skeleton's joint texture for each view that
// draws it, and free the texture that an earlier view of the same frame still uses. Up to 6.10, Qt does not
// pose a hidden Skeleton. From 6.10, a view may draw the Skeleton of another scene in an earlier pose.
bool cannotShareSkeleton(const Object3D *model);

// Poses a proxy with a Skin of its own, which follows the joints of the model's Skeleton.
void giveSkinLikeSkeleton(Object3D *model, Object3D *proxy);

} // namespace Shadows3D
