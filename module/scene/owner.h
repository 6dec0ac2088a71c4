#pragma once

#include "core/objects.h"

namespace Shadows3D {

// What a shadow in the scene belongs to.
struct Owner
{
    // `lineage` is the shadow and its ancestors.
    explicit Owner(const QList<Object3D *> &lineage = {});

    // Its parent, or the first ancestor above that which holds more than shadows.
    QPointer<Object3D> node;
    // At the top of the view, or under a light, all of the scene casts.
    bool isScene = false;
    bool isLight = false;
};

} // namespace Shadows3D
