#pragma once

#include "compat/qtversion.h"

namespace Shadows3D {

// From 6.11, Qt hands the matrices of each view with 32 models or more to worker threads, and warns "Unable to start
// thread" if those are still busy, as they can be with several views. Unless the app has chosen that number, this
// raises it. Qt may read it once, so this is called before the first frame.
inline void spareModelThreads()
{
    constexpr const char *threshold = "QSSG_MODEL_DATA_THREAD_POOL_THRESHOLD";
    if (qtIsAtLeast(11) && !qEnvironmentVariableIsSet(threshold))
        qputenv(threshold, "2000");
}

} // namespace Shadows3D
