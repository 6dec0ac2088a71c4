// Linked into each program of a sanitized build. From 6.7, Qt frees the contents of the buffer of a destroyed table of
// instances, but not the small QRhiBuffer that held them. The stack of that leak has no name for lsan.supp to match, so
// this function takes the place of Qt's, and tells LeakSanitizer to pass over dynamic vertex buffers alone.
#include <dlfcn.h>

#define NEW_BUFFER "_ZN4QRhi9newBufferEN10QRhiBuffer4TypeE6QFlagsINS0_9UsageFlagEEj" // QRhi::newBuffer()

void *newBuffer(void *rhi, int type, int usage, unsigned size) asm(NEW_BUFFER);
void ignoreLeak(const void *object) asm("__lsan_ignore_object");

void *newBuffer(void *rhi, int type, int usage, unsigned size)
{
    constexpr int dynamic = 2;
    constexpr int vertexBuffer = 1;
    static const auto original = reinterpret_cast<decltype(&newBuffer)>(dlsym(RTLD_NEXT, NEW_BUFFER));
    void *buffer = original(rhi, type, usage, size);
    if (type == dynamic && usage == vertexBuffer)
        ignoreLeak(buffer);
    return buffer;
}
