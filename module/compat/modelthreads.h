#pragma once

#include "compat/qtversion.h"

namespace Shadows3D {

// From 6.11, Qt hands the matrices of each view with 32 models or more to worker threads, and warns "Unable to start
// thread" if the workers are still busy, as they can be with several views. This function raises the threshold, unless
// the app has set it. Call it before the first frame, since Qt may read the threshold only once.
inline void raiseModelThreadThreshold()
{
    constexpr const char *threshold = "QSSG_MODEL_DATA_THREAD_POOL_THRESHOLD";
    if (qtIsAtLeast(11) && !qEnvironmentVariableIsSet(threshold))
        qputenv(threshold, "2000");
}

} // namespace Shadows3D
