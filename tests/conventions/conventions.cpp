// Gives Qt's Vulkan back end the conventions of Direct3D and Metal: y points up in clip space, and down in the
// framebuffer. Neither OpenGL nor Vulkan has that pair. A test loads this library both before Qt (LD_PRELOAD) and in
// place of Vulkan's loader (QT_VULKAN_LIB).
#define VK_NO_PROTOTYPES
#include <QLibrary>
#include <QMatrix4x4>

#include <vulkan/vulkan.h>

#include <atomic>
#include <string_view>

// These two take the place of Qt's own, which tell Qt Quick and Qt Quick 3D what clip space is like.
class QRhi
{
public:
    [[nodiscard]] bool isYUpInNDC() const;
    [[nodiscard]] QMatrix4x4 clipSpaceCorrMatrix() const;
};

bool QRhi::isYUpInNDC() const
{
    return true;
}

// As Direct3D's, it maps depth to the range from 0 to 1 and leaves y alone.
QMatrix4x4 QRhi::clipSpaceCorrMatrix() const
{
    QMatrix4x4 correction;
    correction.translate(0, 0, 0.5F);
    correction.scale(1, 1, 0.5F);
    return correction;
}

namespace {

std::atomic<PFN_vkCmdSetViewport> setViewport;
std::atomic<PFN_vkGetDeviceProcAddr> getDeviceFunction;

// Qt sets one viewport at a time. A negative height turns y over between clip space and the framebuffer.
void setFlippedViewport(VkCommandBuffer commands, uint32_t first, uint32_t /*count*/, const VkViewport *viewport)
{
    VkViewport flipped = *viewport;
    flipped.y += flipped.height;
    flipped.height = -flipped.height;
    setViewport.load()(commands, first, 1, &flipped);
}

PFN_vkVoidFunction deviceFunction(VkDevice device, const char *name)
{
    const PFN_vkVoidFunction real = getDeviceFunction.load()(device, name);
    if (std::string_view(name) != "vkCmdSetViewport")
        return real;
    setViewport = reinterpret_cast<PFN_vkCmdSetViewport>(real);
    return reinterpret_cast<PFN_vkVoidFunction>(&setFlippedViewport);
}

} // namespace

extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name)
{
    static const auto getInstanceFunction = [] {
        // Without the hint, the loader's own lookups would come back to this library.
        QLibrary loader(QStringLiteral("vulkan"), 1);
        loader.setLoadHints(QLibrary::DeepBindHint);
        return reinterpret_cast<PFN_vkGetInstanceProcAddr>(loader.resolve("vkGetInstanceProcAddr"));
    }();
    const PFN_vkVoidFunction real = getInstanceFunction(instance, name);
    if (std::string_view(name) != "vkGetDeviceProcAddr")
        return real;
    getDeviceFunction = reinterpret_cast<PFN_vkGetDeviceProcAddr>(real);
    return reinterpret_cast<PFN_vkVoidFunction>(&deviceFunction);
}
