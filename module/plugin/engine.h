#pragma once

#include "shadows3d_export.h"

#include <QQmlEngine>

namespace Shadows3D {

// Both plugins call this when an engine first imports the module, before it compiles any of the module's types.
SHADOWS3D_EXPORT void prepareEngine(QQmlEngine *engine);

} // namespace Shadows3D
