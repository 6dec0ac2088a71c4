#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include <memory>

// A scene that is drawn into a texture, one finished frame at a time, in an OpenGL context of its own.
class Offscreen
{
public:
    // `file` is in tests/benchmarks, and `properties` are set on its root.
    Offscreen(QQmlEngine *engine, const QString &file, const QVariantMap &properties, QSize size);
    ~Offscreen();
    Q_DISABLE_COPY_MOVE(Offscreen)

    void set(const char *property, const QVariant &value) { m_root->setProperty(property, value); }
    // Sets the root's `step`, which moves whatever moves, and draws.
    void draw(int step);
    QImage picture();

    struct Memory
    {
        double textures = 0; // MB
        double buffers = 0; // multisample and depth buffers
    };
    // Asks OpenGL about everything that the context holds.
    Memory memory();
    QString renderer();

private:
    QOpenGLContext m_context;
    QOffscreenSurface m_surface;
    std::unique_ptr<QQuickRenderControl> m_control;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QQuickItem> m_root;
    GLuint m_texture = 0;
};
