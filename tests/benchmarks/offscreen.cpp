#include "offscreen.h"

#include <QOpenGLExtraFunctions>
#include <QQmlComponent>
#include <QQuickGraphicsDevice>
#include <QQuickRenderTarget>

Offscreen::Offscreen(QQmlEngine *engine, const QString &file, const QVariantMap &properties, QSize size)
    : m_control(std::make_unique<QQuickRenderControl>()), m_window(std::make_unique<QQuickWindow>(m_control.get()))
{
    m_surface.create();
    if (!m_context.create() || !m_context.makeCurrent(&m_surface))
        qFatal("The benchmark needs OpenGL");
    m_window->setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
    m_control->initialize();
    m_context.makeCurrent(&m_surface);
    QOpenGLFunctions *gl = m_context.functions();
    gl->glGenTextures(1, &m_texture);
    gl->glBindTexture(GL_TEXTURE_2D, m_texture);
    gl->glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    m_window->setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_texture, size));
    m_window->setGeometry({{}, size});
    m_window->contentItem()->setSize(size);

    QQmlComponent component(engine, QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/tests/benchmarks/" + file));
    m_root.reset(qobject_cast<QQuickItem *>(component.createWithInitialProperties(properties)));
    if (!m_root)
        qFatal("%s", qPrintable(component.errorString()));
    m_root->setSize(size);
    m_root->setParentItem(m_window->contentItem());
}

Offscreen::~Offscreen()
{
    m_context.makeCurrent(&m_surface);
    m_control->invalidate();
    m_root.reset();
    m_window.reset();
    m_control.reset();
}

void Offscreen::draw(int step)
{
    set("step", step);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_control->polishItems();
    m_control->beginFrame();
    m_control->sync();
    m_control->render();
    m_control->endFrame();
    m_context.makeCurrent(&m_surface);
    m_context.functions()->glFinish();
}

QImage Offscreen::picture()
{
    m_context.makeCurrent(&m_surface);
    QOpenGLFunctions *gl = m_context.functions();
    GLuint framebuffer = 0;
    gl->glGenFramebuffers(1, &framebuffer);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
    QImage image(m_window->size(), QImage::Format_RGBX8888);
    gl->glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    gl->glDeleteFramebuffers(1, &framebuffer);
    return image.transformed(QTransform::fromScale(1, -1));
}

Offscreen::Memory Offscreen::memory()
{
    m_context.makeCurrent(&m_surface);
    QOpenGLExtraFunctions *gl = m_context.extraFunctions();
    Memory memory;
    for (GLuint name = 1; name < 20000; ++name) {
        if (gl->glIsTexture(name) && name != m_texture) {
            gl->glBindTexture(GL_TEXTURE_2D, 0);
            gl->glBindTexture(GL_TEXTURE_2D, name); // fails for a cube map, which is then not counted
            const auto value = [&](GLenum what) {
                GLint result = 0;
                gl->glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, what, &result);
                return result;
            };
            const int bits =
                std::max(value(GL_TEXTURE_DEPTH_SIZE), value(GL_TEXTURE_RED_SIZE) + 3 * value(GL_TEXTURE_ALPHA_SIZE));
            memory.textures += 1.0 * value(GL_TEXTURE_WIDTH) * value(GL_TEXTURE_HEIGHT) * bits / 8e6;
        }
        if (gl->glIsRenderbuffer(name)) {
            gl->glBindRenderbuffer(GL_RENDERBUFFER, name);
            const auto value = [&](GLenum what) {
                GLint result = 0;
                gl->glGetRenderbufferParameteriv(GL_RENDERBUFFER, what, &result);
                return result;
            };
            const int bits = std::max(32, 4 * value(GL_RENDERBUFFER_RED_SIZE));
            memory.buffers += 1.0 * value(GL_RENDERBUFFER_WIDTH) * value(GL_RENDERBUFFER_HEIGHT)
                * std::max(1, value(GL_RENDERBUFFER_SAMPLES)) * bits / 8e6;
        }
    }
    while (gl->glGetError() != GL_NO_ERROR) { }
    return memory;
}

QString Offscreen::renderer()
{
    m_context.makeCurrent(&m_surface);
    return QString::fromUtf8(reinterpret_cast<const char *>(m_context.functions()->glGetString(GL_RENDERER)));
}
