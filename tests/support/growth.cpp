#include "growth.h"

#include <QFile>

#include <algorithm>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define SHADOWS3D_GLIBC
#include <malloc.h>
#endif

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

Memory::Memory(Scene &scene)
{
    for (int i = 0; i < 4; ++i) {
        drawFrame(scene.window());
        scene.engine()->collectGarbage();
    }
    scene.frame();
#ifdef SHADOWS3D_GLIBC
    malloc_trim(0);
    heap = heapInUse();
    QFile mappings("/proc/self/smaps");
    if (!mappings.open(QIODevice::ReadOnly))
        qFatal("The size of the process cannot be read");
    // Each mapping has a line with its name, and then one with its resident size.
    bool isScript = false;
    for (const QByteArray &line : mappings.readAll().split('\n')) {
        isScript = isScript || line.contains("JSGCHeap");
        if (!line.startsWith("Rss:"))
            continue;
        const double size = 1024 * line.simplified().split(' ').at(1).toDouble();
        resident += size;
        script += std::exchange(isScript, false) ? size : 0;
    }
#endif
}

double Memory::growthSince(const Memory &before) const
{
    return std::max({heap - before.heap, script - before.script - 1e6, resident - before.resident - 8e6});
}

double growthOf(Scene &scene, int times, const std::function<void()> &step)
{
    const Memory before(scene);
    for (int i = 0; i < times; ++i)
        step();
    return Memory(scene).growthSince(before) / times;
}
