#pragma once

#include "core/objects.h"

namespace Shadows3D {

// Gives `proxy` copies of the morph targets of `model`, which then follow their originals. Qt refuses a target once a
// model's targets have eight attributes between them, but counts them only as each is added. QML adds the targets
// before it sets their attributes, so the original may well hold more than a second model would accept.
void copyMorphTargets(Object3D *model, Object3D *proxy);

} // namespace Shadows3D
