#pragma once

#include "core/objects.h"

namespace Shadows3D {

// The node that a shadow in the scene, or a style, applies to by default.
struct Owner
{
    // `lineage` is the shadow and its ancestors.
    explicit Owner(const QList<Object3D *> &lineage = {});

    // The shadow's nearest ancestor that holds more than shadows and styles.
    QPointer<Object3D> node;
    // Whether the whole scene casts, as it does for a shadow at the top of the view or under a light.
    bool isScene = false;
    bool isLight = false;
};

} // namespace Shadows3D
