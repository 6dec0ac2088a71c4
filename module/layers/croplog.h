#pragma once

#include "content/extent.h"

namespace Shadows3D {

// Logs why a layer takes the whole view, in the category shadows3d.crop, each time the cause changes.
class CropLog
{
public:
    // A cause with no reason means that the layer is cropped.
    void note(const QObject *layer, const Extent::Unbounded &cause);

private:
    Extent::Unbounded m_told;
};

} // namespace Shadows3D
