#pragma once

#include "inscene/casterset.h"

namespace Shadows3D {

// Splits the casters of a cast shadow for the models that must not shadow themselves. The first group is all the
// casters. Each further one lacks some such models, which then take that group's shadow. The models that a group lacks
// do not lie in each other's light, so they lose only their own shadows.
QList<Selection::Parts> groupsWithoutSelfShadows(const CasterSet &all, const Object3D *light);

// Whether the model is one for which there is such a group, if it casts.
inline bool shunsOwnShadow(const Traits &traits)
{
    return traits.lacksSelfShadow && traits.receives && !traits.convex;
}

} // namespace Shadows3D
