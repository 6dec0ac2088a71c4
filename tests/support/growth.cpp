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
    std::array<double, stretches> heap{};
    std::array<double, stretches> resident{};
    auto before = memoryOf(scene);
    for (int stretch = 0; stretch < stretches; ++stretch) {
        for (int i = 0; i < each; ++i)
            step();
        const auto after = memoryOf(scene);
        heap.at(stretch) = after.first - before.first;
        resident.at(stretch) = after.second - before.second;
        before = after;
    }
    const auto rateOf = [&](const auto &grown) {
        return (std::accumulate(grown.begin(), grown.end(), 0.0) - *std::max_element(grown.begin(), grown.end()))
            / (each * (stretches - 1));
    };
    return times < 1000 ? rateOf(heap) : std::max(rateOf(heap), rateOf(resident));
}
