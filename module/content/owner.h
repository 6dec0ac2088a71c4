#pragma once

#include "core/objects.h"

#include <QHash>

namespace Shadows3D {

// The node that a shadow in the scene, or a style, applies to by default.
struct Owner
{
    // Which nodes hold nothing but shadows and styles. Many shadows may share one, as long as no tree changes.
    using Memo = QHash<const Object3D *, bool>;

    Owner() = default;
    // `lineage` is the shadow and its ancestors.
    Owner(const QList<Object3D *> &lineage, Memo &memo);

    // The shadow's nearest ancestor that holds more than shadows and styles.
    QPointer<Object3D> node;
    // Whether the whole scene casts, as it does for a shadow at the top of the view or under a light.
    bool isScene = false;
    bool isLight = false;
};

} // namespace Shadows3D
