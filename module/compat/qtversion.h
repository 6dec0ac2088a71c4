#pragma once

#include <QLibraryInfo>
#include <QVersionNumber>

namespace Shadows3D {

// Whether the running Qt, which may be newer than the Qt that built the module, is 6.minor.patch or later.
inline bool qtIsAtLeast(int minor, int patch = 0)
{
    static const QVersionNumber running = QLibraryInfo::version();
    return QT_VERSION_CHECK(running.majorVersion(), running.minorVersion(), running.microVersion())
        >= QT_VERSION_CHECK(6, minor, patch);
}

} // namespace Shadows3D
