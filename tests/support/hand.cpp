#include "hand.h"

#include <QGuiApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QStyleHints>

bool Hand::isAvailable()
{
    return QGuiApplication::platformName() == "xcb" && !QStandardPaths::findExecutable("xdotool").isEmpty();
}

Hand::Hand(Scene &scene) : m_scene(scene)
{
    // Or two clicks of a quick test would be a double click.
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);
    scene.window()->requestActivate();
    moveTo("Qt.point(2, 2)");
    if (!QTest::qWaitForWindowActive(scene.window(), 60000))
        qFatal("The window does not get the focus");
    scene.settled();
}

void Hand::moveTo(const QString &point)
{
    // xdotool counts in device pixels.
    const QQuickWindow *window = m_scene.window();
    const QPoint global = window->mapToGlobal(m_scene.run(point).toPointF().toPoint()) * window->devicePixelRatio();
    send(QString("mousemove %1 %2").arg(global.x()).arg(global.y()));
}

void Hand::send(const QString &command)
{
    QCOMPARE(QProcess::execute("xdotool", command.split(' ')), 0);
    // The server answers this after it has sent the events.
    QGuiApplication::sync();
    QTest::qWait(10);
    m_scene.frame();
    QCoreApplication::processEvents();
}

QString Hand::log()
{
    return m_scene.run("{ const text = log; log = ''; text }").toString().trimmed();
}

void Hand::doubleClick(const QString &point)
{
    click(point);
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(60000);
    send("click --delay 1 1");
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);
}

QString Hand::click(const QString &point, int button)
{
    moveTo(point);
    send(QString("click --delay 1 %1").arg(button));
    return log();
}
