#pragma once

#include <QCoreApplication>

namespace Shadows3D {

// Whether the program was started to bake lightmaps. Qt's lightmapper takes the copy of a material for white, and from
// Qt 6.10 it ends the program as soon as one view, such as a hidden one, has nothing to bake.
inline bool isBakingLightmaps()
{
    static const bool bakes = qEnvironmentVariableIntValue("QT_QUICK3D_BAKE_LIGHTMAPS") != 0
        || QCoreApplication::arguments().contains(u"--bake-lightmaps");
    return bakes;
}

} // namespace Shadows3D
