#include "scene.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlExpression>
#include <QScreen>
#include <QSurfaceFormat>
#include <QTimer>

#include <atomic>

namespace {

std::atomic<bool> mayOmitCamera{true};

void dropImplicitCameraWarning()
{
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!mayOmitCamera || !message.startsWith("Scenes with non-explicit cameras"))
                next(type, context, message);
        });
}

// Mesa's setting for the version of OpenGL ES also asks the tests to use it.
void chooseOpenGLES()
{
    if (qEnvironmentVariableIsEmpty("MESA_GLES_VERSION_OVERRIDE"))
        return;
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGLES);
    format.setVersion(qEnvironmentVariable("MESA_GLES_VERSION_OVERRIDE").at(0).digitValue(), 0);
    QSurfaceFormat::setDefaultFormat(format);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(chooseOpenGLES)

Scene::Scene(const QString &qml, QSize size, const QString &importPath)
{
    failOnWarnings();
    m_engine.addImportPath(importPath);
    QQmlComponent component(&m_engine);
    component.setData("import QtQuick; import QtQuick3D; import Shadows3D; " + qml.toUtf8(),
                      QUrl::fromLocalFile(QStringLiteral(SHADOWS3D_SOURCE_DIR "/tests/auto/scene.qml")));
    m_root.reset(qobject_cast<QQuickItem *>(component.beginCreate(m_engine.rootContext())));
    if (!m_root)
        qFatal("The scene does not load: %s", qPrintable(component.errorString()));
    m_root->setSize(size);
    m_root->setParentItem(m_window.contentItem());
    component.completeCreate();

    m_window.setColor(Qt::white);
    m_window.resize(size);
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window, 60000))
        qFatal("The window does not open");
}

Scene::~Scene()
{
    // Qt's render thread must be idle before a View3D goes.
    m_window.hide();
    m_root.reset();
    // With no event loop, what was to be deleted later would outlive its engine.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QImage Scene::frame()
{
    return m_window.grabWindow().convertToFormat(QImage::Format_RGB32);
}

QImage Scene::settled()
{
    // Qt loses a 2D item whose first frame is a grab.
    if (m_window.isExposed())
        drawFrame(&m_window);
    for (int i = 0; i < 3; ++i) {
        QTest::qWait(5);
        frame();
    }
    return frame();
}

QVariant Scene::run(const QString &script)
{
    QQmlExpression expression(qmlContext(m_root.get()), m_root.get(), script);
    QVariant result = expression.evaluate();
    if (expression.hasError())
        qWarning() << expression.error();
    return result;
}

void Scene::resize(QSize size)
{
    m_window.resize(size);
    m_root->setSize(size);
    QTest::qWait(50);
}

void failOnWarnings()
{
    dropImplicitCameraWarning();
    if (QTest::currentTestFunction())
        QTest::failOnWarning(QRegularExpression(QStringLiteral(".*")));
}

void failOnImplicitCamera(bool fails)
{
    mayOmitCamera = !fails;
}

void drawFrame(QQuickWindow *window)
{
    // QSignalSpy would not wait once the test has failed.
    QEventLoop loop;
    QObject::connect(window, &QQuickWindow::afterAnimating, &loop, &QEventLoop::quit);
    QTimer patience;
    patience.callOnTimeout(&loop, [&] { loop.exit(1); });
    patience.start(60000);
    window->update();
    if (loop.exec() != 0)
        qFatal("The window draws no more frames");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool renewSceneGraph(QQuickWindow *window)
{
    window->setPersistentSceneGraph(false);
    window->setPersistentGraphics(false);
    window->hide();
    window->releaseResources();
    window->destroy();
    const bool went = !window->isSceneGraphInitialized();
    window->show();
    if (!QTest::qWaitForWindowExposed(window, 60000))
        qFatal("The window does not open again");
    return went;
}

void moveTo(QQuickWindow *window, QScreen *screen)
{
    if (window->screen() == screen)
        return;
    const QRect place(screen->geometry().topLeft(), window->size());
    const auto arrived = [&] { return window->screen() == screen; };
    window->setPosition(place.topLeft());
    if (!QTest::qWaitFor(arrived, 60000))
        qFatal("The window does not move to the other screen");
    // With no window manager, it has kept its size in device pixels.
    window->setGeometry(place);
    QGuiApplication::sync();
}

bool runsQt(int minor)
{
    return QLibraryInfo::version() >= QVersionNumber(6, minor);
}

bool defeatsConventions(const QString &qml)
{
    return qEnvironmentVariableIsSet("SHADOWS3D_CONVENTIONS_LIBRARY")
        && qml.contains(QRegularExpression("SSAA|ProgressiveAA|temporalAAEnabled"));
}

void expectWarning(int line, const QString &pattern)
{
    QTest::ignoreMessage(QtWarningMsg,
                         QRegularExpression(QStringLiteral("scene\\.qml:%1:\\d+: .*%2").arg(line).arg(pattern),
                                            QRegularExpression::DotMatchesEverythingOption));
}

int difference(const QColor &a, const QColor &b)
{
    return std::max({qAbs(a.red() - b.red()), qAbs(a.green() - b.green()), qAbs(a.blue() - b.blue())});
}

int difference(const QImage &a, const QImage &b)
{
    if (a.isNull() || a.size() != b.size())
        return 255;
    int worst = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            worst = std::max(worst, difference(QColor(a.pixel(x, y)), QColor(b.pixel(x, y))));
    }
    return worst;
}

int pixelsApart(const QImage &a, const QImage &b, int tolerance)
{
    if (a.isNull() || a.size() != b.size())
        return std::numeric_limits<int>::max();
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += difference(a.pixelColor(x, y), b.pixelColor(x, y)) > tolerance ? 1 : 0;
    }
    return count;
}

void keep(const QImage &image, const QString &name)
{
    const QString folder = qEnvironmentVariable("SHADOWS3D_PICTURES");
    if (!folder.isEmpty())
        image.save(folder + u'/' + name + QStringLiteral(".png"));
}
