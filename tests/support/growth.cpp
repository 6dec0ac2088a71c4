#include "growth.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <numeric>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define SHADOWS3D_GLIBC
#include <malloc.h>
#include <unistd.h>
#endif

namespace {

std::pair<double, double> memoryOf(Scene &scene)
{
    for (int i = 0; i < 4; ++i) {
        drawFrame(scene.window());
        scene.engine()->collectGarbage();
    }
    scene.frame();
#ifdef SHADOWS3D_GLIBC
    malloc_trim(0);
    QFile pages("/proc/self/statm");
    if (!pages.open(QIODevice::ReadOnly))
        qFatal("The size of the process cannot be read");
    return {heapInUse(), pages.readAll().split(' ').at(1).toDouble() * getpagesize()};
#else
    return {};
#endif
}

} // namespace

bool canMeasureMemory()
{
#ifdef SHADOWS3D_GLIBC
    return true;
#else
    return false;
#endif
}

double heapInUse()
{
#ifdef SHADOWS3D_GLIBC
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
#else
    return qQNaN();
#endif
}

double growthOf(Scene &scene, int times, const std::function<void()> &step)
{
    const int each = times / stretches;
    using Levels = std::array<double, stretches + 1>;
    Levels heap{};
    Levels resident{};
    for (int stretch = 0; stretch <= stretches; ++stretch) {
        for (int i = 0; stretch > 0 && i < each; ++i)
            step();
        std::tie(heap.at(stretch), resident.at(stretch)) = memoryOf(scene);
    }
    const auto rateOf = [&](const Levels &levels) {
        Levels rises{};
        std::adjacent_difference(levels.begin(), levels.end(), rises.begin());
        const double butOneRise = levels.back() - levels.front() - *std::max_element(rises.begin() + 1, rises.end());
        const double ofTroughs =
            *std::min_element(levels.end() - 3, levels.end()) - *std::min_element(levels.begin(), levels.begin() + 3);
        return std::min(butOneRise / (stretches - 1), ofTroughs / (stretches - 2)) / each;
    };
    return times < 1000 || !qEnvironmentVariableIsSet("SHADOWS3D_TIMES") ? rateOf(heap)
                                                                         : std::max(rateOf(heap), rateOf(resident));
}
