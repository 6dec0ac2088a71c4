#include "growth.h"

#include <QFile>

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
    const auto before = memoryOf(scene);
    for (int i = 0; i < times; ++i)
        step();
    const auto after = memoryOf(scene);
    return std::max(after.first - before.first, after.second - before.second) / times;
}
