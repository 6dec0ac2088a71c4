#pragma once

#include "inscene/sceneshadow.h"

namespace Shadows3D {

// Collects the casters of shadows in the scene, which must have found their roots. Cast shadows that differ only in
// their casters share one shadow map: one of them, the host, draws the casters of its guests with its own.
void collectInGroups(const QList<SceneShadow *> &shadows);

} // namespace Shadows3D
