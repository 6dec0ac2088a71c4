#pragma once

#include <QLibraryInfo>
#include <QVersionNumber>

namespace Shadows3D {

// Whether the Qt that is running, which may be newer than the one built with, is 6.minor.patch or later.
inline bool qtIsAtLeast(int minor, int patch = 0)
{
    static const QVersionNumber running = QLibraryInfo::version();
    return QT_VERSION_CHECK(running.majorVersion(), running.minorVersion(), running.microVersion())
        >= QT_VERSION_CHECK(6, minor, patch);
}

} // namespace Shadows3D
