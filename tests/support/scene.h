#pragma once

#include <QImage>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

#include <memory>

// A small scene in a white window of its own. Once one exists, an unexpected warning fails the running test.
class Scene
{
public:
    // `qml` is the root Item, without imports: QtQuick, QtQuick3D and Shadows3D are there, and more may precede it.
    // Warnings name it as scene.qml, with its own line numbers. Relative URLs resolve in tests/auto.
    explicit Scene(const QString &qml, QSize size = {200, 150}, const QString &importPath = SHADOWS3D_IMPORT_PATH);
    ~Scene();

    // Draws exactly one frame and returns it, in device pixels.
    QImage frame();
    // Lets whatever is pending load and draw, then returns the picture.
    QImage settled();
    // Runs JavaScript with the scene's ids in scope.
    QVariant run(const QString &script);
    QObject *object(const QString &id) { return run(id).value<QObject *>(); }
    void resize(QSize size);

    QQuickWindow *window() { return &m_window; }
    QQuickItem *root() { return m_root.get(); }
    QQmlEngine *engine() { return &m_engine; }

private:
    QQmlEngine m_engine;
    QQuickWindow m_window;
    std::unique_ptr<QQuickItem> m_root;
};

// Has an unexpected warning fail the running test. From 6.11 Qt warns of any View3D whose `camera` is not set, which
// released programs and many tests leave out, so that warning counts only once the program has made the second call.
void failOnWarnings();
void failOnImplicitCamera(bool fails = true);

// Has the window draw as it does by itself, unlike Scene::frame(). The render thread may still be at it afterwards.
void drawFrame(QQuickWindow *window);

// Closes the window's surface and opens it again. Tells whether its scene graph went too, as it does with the threaded
// render loop.
bool renewSceneGraph(QQuickWindow *window);

void moveTo(QQuickWindow *window, QScreen *screen);

// Whether the Qt that is running is 6.minor or later.
bool runsQt(int minor);

// Whether the scene asks for supersampling, or progressive or temporal antialiasing, while tests/conventions is loaded.
// Qt turns the result of those over by the shader's language, which that library cannot change, so even a plain view is
// wrong.
bool defeatsConventions(const QString &qml);

// Expects one warning at this line of scene.qml that matches `pattern`.
void expectWarning(int line, const QString &pattern);

// The largest difference in any channel, from 0 to 255.
int difference(const QColor &a, const QColor &b);
int difference(const QImage &a, const QImage &b);

// How many pixels differ by more than `tolerance`. A layer's view rounds its positions differently from a plain one,
// which can move a sample across an edge.
int pixelsApart(const QImage &a, const QImage &b, int tolerance);

// Keeps a picture to look at, as NAME.png in the folder that SHADOWS3D_PICTURES names, if it is set.
void keep(const QImage &image, const QString &name);

#define SKIP_IF_IT_DEFEATS_CONVENTIONS(qml)                                                                            \
    do {                                                                                                               \
        if (defeatsConventions(qml))                                                                                   \
            QSKIP("Qt's own antialiasing cannot be given Direct3D's conventions");                                     \
    } while (false)

#define COMPARE_COLOR(actual, expected, tolerance)                                                                     \
    do {                                                                                                               \
        const QColor drawn_(actual);                                                                                   \
        const QColor wanted_(expected);                                                                                \
        QVERIFY2(difference(drawn_, wanted_) <= (tolerance),                                                           \
                 qPrintable(QStringLiteral("drawn %1, expected %2").arg(drawn_.name(), wanted_.name())));              \
    } while (false)

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double got_ = (actual);                                                                                  \
        const double wanted_ = (expected);                                                                             \
        QVERIFY2(qAbs(got_ - wanted_) <= (tolerance),                                                                  \
                 qPrintable(QStringLiteral("got %1, expected %2").arg(got_).arg(wanted_)));                            \
    } while (false)
