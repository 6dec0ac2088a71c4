#include "content/device.h"

#include "compat/renderthread.h"
#include "core/report.h"

#include <QCoreApplication>
#include <QQuickWindow>

#if QT_CONFIG(opengl)
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#endif
#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define SHADOWS3D_VULKAN
#include <QVulkanInstance>
#endif

namespace Shadows3D {
namespace {

template <typename T>
T *resourceOf(QQuickWindow *window, QSGRendererInterface::Resource resource)
{
    return static_cast<T *>(window->rendererInterface()->getResource(window, resource));
}

#if QT_CONFIG(opengl)
bool isBasic(const QOpenGLContext *context)
{
    return context && context->format().majorVersion() < 3;
}

// `context` must be current.
bool hasFloatTargets(const QOpenGLContext *context)
{
    return !context->isOpenGLES() || context->format().version() >= qMakePair(3, 2)
        || context->hasExtension("GL_EXT_color_buffer_float")
        || context->hasExtension("GL_EXT_color_buffer_half_float");
}
#endif

} // namespace

bool isBasicContextCurrent()
{
#if QT_CONFIG(opengl)
    return isBasic(QOpenGLContext::currentContext());
#else
    return false;
#endif
}

void warnOfDevice(QObject *view, Device::Level level)
{
    const QString message = level == Device::Basic
        ? QCoreApplication::translate("Shadows3D::Device",
                                      "OpenGL 2 and ES 2 draw no fills and no shadows but BoxShadow, so layers draw as "
                                      "plain Nodes. Before Qt 6.8 they draw no toon shading either. Ask for version "
                                      "3.0 or later.")
        : QCoreApplication::translate("Shadows3D::Device",
                                      "This GPU cannot draw into textures of floats, so ContactShadow3D and Outline3D "
                                      "are left out, and CastShadow3D is drawn only in the scene, hard and from opaque "
                                      "models. It needs EXT_color_buffer_half_float or OpenGL ES 3.2.");
    Report::warn(view, QStringLiteral("device"), message);
}

Device Device::of(QQuickWindow *window)
{
    constexpr const char *key = "s3dDevice";
    auto device = window->property(key).value<Device>();
    if (device.isKnown)
        return device;
    betweenFrames(window, [&] { device.ask(window); });
    if (!device.isKnown)
        device.ask(window);
    window->setProperty(key, QVariant::fromValue(device));
    return device;
}

void Device::ask(QQuickWindow *window)
{
    switch (window->rendererInterface()->graphicsApi()) {
#if QT_CONFIG(opengl)
    case QSGRendererInterface::OpenGL: {
        // Before its first frame, a window does not report the context that its render thread has made.
        const auto *named = resourceOf<QOpenGLContext>(window, QSGRendererInterface::OpenGLContextResource);
        const QOpenGLContext *context = named ? named : QOpenGLContext::currentContext();
        if (isBasic(context))
            level = Basic;
        hasInstancing = !context || context->isOpenGLES() || context->format().version() >= qMakePair(3, 3);
        if (!context || context != QOpenGLContext::currentContext())
            return;
        if (level != Basic && !hasFloatTargets(context))
            level = ModernShaders;
        context->functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &textureLimit);
        break;
    }
#endif
    case QSGRendererInterface::Vulkan:
        textureLimit = 4096; // the least that Vulkan allows, for a build without its headers
#ifdef SHADOWS3D_VULKAN
        if (const auto *card = resourceOf<VkPhysicalDevice>(window, QSGRendererInterface::PhysicalDeviceResource)) {
            // Qt exports QVulkanFunctions as private symbols, which would tie a package to one release of Qt.
            const auto getProperties = reinterpret_cast<PFN_vkGetPhysicalDeviceProperties>(
                window->vulkanInstance()->getInstanceProcAddr("vkGetPhysicalDeviceProperties"));
            VkPhysicalDeviceProperties properties;
            getProperties(*card, &properties);
            textureLimit = int(properties.limits.maxImageDimension2D);
        } else {
            return;
        }
#endif
        break;
    default:
        // Direct3D 11 and 12 guarantee this size, and so does Metal on every device that Qt supports.
        textureLimit = 16384;
    }
    isKnown = true;
}

} // namespace Shadows3D
