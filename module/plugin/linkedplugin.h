#pragma once

#include "shadows3d_export.h"

namespace Shadows3D {

// A call to this keeps the library, its types and its plugin in an app that otherwise uses them only from QML.
SHADOWS3D_EXPORT void keepLinked() noexcept;

} // namespace Shadows3D
