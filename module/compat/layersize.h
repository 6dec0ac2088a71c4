#pragma once

#include "compat/qtversion.h"

#include <QSize>

namespace Shadows3D {

// The `textureSize` that gives an item's layer as many texels as an item of size `logical` gets. Qt 6.4 multiplies
// that property by the device pixel ratio, and later versions do not.
inline QSize layerSize(QSize logical, double ratio)
{
    return qtIsAtLeast(5) ? logical * ratio : logical;
}

} // namespace Shadows3D
