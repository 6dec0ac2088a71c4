#include "scene.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QProcess>
#include <QQmlApplicationEngine>
#include <QQmlIncubationController>
#include <QQuickItemGrabResult>
#include <QQuickWidget>
#include <QRandomGenerator>
#include <QSignalSpy>

#include <atomic>

namespace {

constexpr QSize viewSize(120, 120);
constexpr QRect viewRect({0, 0}, viewSize);

QString hosted(const QString &qml)
{
    return "import QtQuick.Controls.Basic; import 'hosts'; " + qml;
}

// Lets the render loop draw frames of its own accord, which a grab does not.
void letRun(QQuickWindow *window, int frames = 2)
{
    QSignalSpy animated(window, &QQuickWindow::afterAnimating);
    for (int i = 0; i < frames; ++i) {
        window->update();
        QVERIFY(animated.wait(60000));
    }
}

QImage settled(QQuickWindow *window)
{
    letRun(window, 3);
    return window->grabWindow().convertToFormat(QImage::Format_RGB32);
}

// The program that quitsWhileAnimating() starts.
int animateAndQuit(const QByteArray &ending)
{
    QQmlApplicationEngine engine;
    engine.addImportPath(SHADOWS3D_IMPORT_PATH);
    engine.loadData(R"(import QtQuick; import 'hosts'
        Window {
            property int frames: 0
            width: 120; height: 120; visible: true
            onAfterAnimating: if (++frames === 5) )"
                        + ending + R"(
            Everything { NumberAnimation on shift { from: 0; to: 40; loops: Animation.Infinite } }
        })",
                    QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/tests/auto/scene.qml"));
    return engine.rootObjects().isEmpty() ? 1 : QCoreApplication::exec();
}

} // namespace

class TestHosts : public QObject
{
    Q_OBJECT

    // The view alone in a window, at rest and with a shift of 20.
    QImage m_still;
    QImage m_shifted;
    // Most tests share a window, since Qt compiles the shaders anew for each.
    std::unique_ptr<Scene> m_scene;

    void load(const QString &qml)
    {
        m_scene->root()->setProperty("code", "import QtQuick; import QtQuick3D; import Shadows3D; " + hosted(qml));
        m_scene->run("host = Qt.createQmlObject(code, root)");
    }

private slots:
    void initTestCase()
    {
        // None of the module's own views may be without one.
        failOnImplicitCamera();
        m_scene =
            std::make_unique<Scene>("Item { id: root; property string code; property Item host }", QSize(240, 240));
        load("Everything {}");
        m_still = m_scene->settled().copy(viewRect);
        m_scene->run("host.shift = 20");
        m_shifted = m_scene->settled().copy(viewRect);
        keep(m_still, "everything");
        keep(m_shifted, "shifted");
        COMPARE_COLOR(m_still.pixel(56, 97), Qt::yellow, 1);
        QVERIFY(difference(m_still, m_shifted) > 100);
        cleanup();
    }

    void init() { failOnWarnings(); }

    void cleanup()
    {
        delete m_scene->object("host");
        letRun(m_scene->window());
        failOnImplicitCamera(false);
    }

    void cleanupTestCase() { m_scene.reset(); }

    // A dialog's QQuickWidget, for one, has an engine of its own.
    void itLooksTheSameInAnotherEngine()
    {
        Scene other(hosted("Everything {}"), viewSize);
        QCOMPARE_LE(difference(other.settled(), m_still), 1);
        QCOMPARE(other.run("shadowLayers.length").toInt(), 2);
        // The first engine goes on while the second lives.
        load("Everything {}");
        QCOMPARE_LE(difference(m_scene->settled().copy(viewRect), m_still), 1);
        QCOMPARE(m_scene->run("host.shadowLayers.length").toInt(), 2);
    }

    void itLooksTheSameIn_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QTransform>("placed");
        QTest::newRow("Flickable") << "Flickable { anchors.fill: parent; clip: true; contentHeight: 900; contentY: "
                                      "300; Everything { id: view; y: 330 } }"
                                   << QTransform::fromTranslate(0, 30);
        QTest::newRow("Popup") << "Popup { x: 20; y: 30; padding: 0; visible: true; contentItem: Item { implicitWidth: "
                                  "120; implicitHeight: 120; Everything { id: view } } }"
                               << QTransform::fromTranslate(20, 30);
        QTest::newRow("rotated") << "Item { x: 150; rotation: 90; Everything { id: view } }"
                                 << QTransform::fromTranslate(150, 0).rotate(90);
        QTest::newRow("mirrored") << "Item { x: 150; transform: Scale { xScale: -1 } Everything { id: view } }"
                                  << QTransform::fromTranslate(150, 0).scale(-1, 1);
        QTest::newRow("layer of a parent")
            << "Item { width: 120; height: 120; layer.enabled: true; Everything { id: view } }" << QTransform();
        QTest::newRow("layer of its own") << "Everything { id: view; layer.enabled: true }" << QTransform();
        QTest::newRow("hidden source") << "ShaderEffectSource { width: 120; height: 120; sourceItem: view; hideSource: "
                                          "true } Everything { id: view; x: 120 }"
                                       << QTransform();
    }

    void itLooksTheSameIn()
    {
        QFETCH(QString, host);
        QFETCH(QTransform, placed);
        load("Item { property alias view: view; anchors.fill: parent;" + host + "}");
        const auto seen = [&](const QImage &image) {
            return image.copy(placed.mapRect(viewRect)).transformed(placed.inverted());
        };
        COMPARE_NEAR(difference(seen(m_scene->settled()), m_still), 0, 2);
        m_scene->run("host.view.shift = 20");
        COMPARE_NEAR(difference(seen(m_scene->frame()), m_shifted), 0, 2);
    }

    void itScalesWithItsParent()
    {
        load("Item { scale: 2; Everything {} }");
        const QImage image = m_scene->settled().scaled(viewSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        // Scaling blurs edges, so the pictures are compared in blocks.
        const auto coarse = [](const QImage &fine) {
            return fine.scaled(12, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        COMPARE_NEAR(difference(coarse(image), coarse(m_still)), 0, 8);
    }

    void twoViewsShareAWindow()
    {
        load("Row { property alias first: first; Everything { id: first } Everything { shift: 20 } }");
        const QImage image = m_scene->settled();
        QCOMPARE(difference(image.copy(viewRect), m_still), 0);
        COMPARE_NEAR(difference(image.copy(viewRect.translated(120, 0)), m_shifted), 0, 2);
        m_scene->run("host.first.destroy()");
        COMPARE_NEAR(difference(m_scene->settled().copy(viewRect), m_shifted), 0, 2);
    }

    void aStackViewPushesAndPopsIt()
    {
        load("StackView { width: 120; height: 120; clip: true; property Component page: Everything {} initialItem: "
             "page }");
        m_scene->settled();
        m_scene->run("host.push(host.page, {shift: 20})");
        QTRY_VERIFY_WITH_TIMEOUT(!m_scene->run("host.busy").toBool(), 60000);
        COMPARE_NEAR(difference(m_scene->settled().copy(viewRect), m_shifted), 0, 2);
        m_scene->run("host.pop()");
        QTRY_VERIFY_WITH_TIMEOUT(!m_scene->run("host.busy").toBool(), 60000);
        QCOMPARE(difference(m_scene->settled().copy(viewRect), m_still), 0);
    }

    void itCanBeGrabbed()
    {
        load("Everything {}");
        m_scene->settled();
        m_scene->run("host.shift = 20");
        const auto grab = qobject_cast<QQuickItem *>(m_scene->object("host"))->grabToImage();
        QVERIFY(QSignalSpy(grab.get(), &QQuickItemGrabResult::ready).wait(60000));
        COMPARE_NEAR(difference(grab->image(), m_shifted), 0, 2);
    }

    void aLoaderLoadsAndUnloadsIt_data()
    {
        QTest::addColumn<bool>("asynchronous");
        QTest::newRow("at once") << false;
        QTest::newRow("asynchronous") << true;
    }

    void aLoaderLoadsAndUnloadsIt()
    {
        QFETCH(bool, asynchronous);
        m_scene->engine()->setIncubationController(m_scene->window()->incubationController());
        load(QString("Loader { active: false; asynchronous: %1; sourceComponent: Everything {} }")
                 .arg(asynchronous ? "true" : "false"));
        for (int frames = 0; frames < 3; ++frames) {
            m_scene->run("host.active = true");
            letRun(m_scene->window(), frames);
            m_scene->run("host.active = false");
        }
        COMPARE_COLOR(m_scene->settled().pixel(56, 97), Qt::white, 0);
        m_scene->run("host.active = true");
        QTRY_VERIFY_WITH_TIMEOUT(m_scene->run("host.status === Loader.Ready").toBool(), 60000);
        QCOMPARE(difference(m_scene->settled().copy(viewRect), m_still), 0);
    }

    // The crash that this guards against is a rare race, so the test looks for the connection that causes it.
    void aWindowCallsNoViewThatHasLeft()
    {
        load("Everything {}");
        m_scene->settled();
        const auto *view = m_scene->root()->property("host").value<QObject *>();
        QVERIFY(view && view->inherits("QQuick3DViewport"));
        m_scene->run("host.parent = null");
        QVERIFY(!disconnect(m_scene->window(), &QQuickWindow::afterFrameEnd, view, nullptr));
    }

    void aFrameMayComeBetweenAnyTwoStepsOfItsMaking_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("holder");
        QTest::newRow("layer") << "ShadowView"
                               << "ShadowLayer";
        QTest::newRow("scene") << "ShadowView"
                               << "Node";
        QTest::newRow("plain view") << "View3D"
                                    << "Node";
    }

    void aFrameMayComeBetweenAnyTwoStepsOfItsMaking()
    {
        QFETCH(QString, view);
        QFETCH(QString, holder);
        QQmlIncubationController steps;
        Scene scene(QString(R"(Loader { id: loader; active: false; asynchronous: true; sourceComponent: %1 {
            width: 60; height: 60
            OrthographicCamera { z: 500 }
            %2 {
                DropShadow3D { color: 'blue'; blur: 0; verticalOffset: 15 }
                Model { source: '#Rectangle'; scale: Qt.vector3d(0.2, 0.2, 1)
                        materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'red' } }
            } } })")
                        .arg(view, holder),
                    {60, 60});
        scene.engine()->setIncubationController(&steps);
        scene.run("loader.active = true");
        std::atomic<bool> goesOn = false;
        int frames = 0;
        for (; steps.incubatingObjectCount() > 0; ++frames) {
            steps.incubateWhile(&goesOn);
            letRun(scene.window(), 1);
        }
        QVERIFY(frames > 5);
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(30, 30), Qt::red, 1);
        COMPARE_COLOR(picture.pixel(30, 48), Qt::blue, 1);
    }

    void loadingInStepsGivesTheSamePicture_data()
    {
        QTest::addColumn<QString>("qml");
        const auto view = [](const QString &type, const QString &content) {
            return type + R"( { width: 120; height: 120; camera: eye
                OrthographicCamera { id: eye; z: 500 } DirectionalLight { eulerRotation: Qt.vector3d(-15, -15, 0) }
                Model { source: '#Rectangle'; z: -40; materials: PrincipledMaterial {} })"
                + content + "}";
        };
        const auto loader = [](const QString &type, const QString &content) {
            return type + " { active: root.loads; asynchronous: root.isAsynchronous; sourceComponent: " + content + "}";
        };
        const QString cube = "Model { source: '#Cube'; scale: Qt.vector3d(0.3, 0.3, 0.1); "
                             "materials: PrincipledMaterial { baseColor: 'red' } }";
        const QString shadows = "Node { CastShadow3D {} ContactShadow3D { eulerRotation.x: 90; z: -10; range: 30 }"
                                "LongShadow3D { length: 12; fill: HatchFill {} } CssShadow3D { css: '-8px 0 2px teal' }"
                                "Outline3D {} ToonStyle {} }";

        QTest::newRow("every type") << loader("Loader", "Everything {}");
        QTest::newRow("a plain view") << loader("Loader", view("View3D", "Node {" + cube + shadows + "}"));
        // Qt 6.4 corrupts the heap when it destroys a view that imports a scene.
        if (runsQt(5)) {
            QTest::newRow("a view of a loaded scene")
                << "Node { id: shown;" + cube + shadows + "}" + loader("Loader", view("View3D", "importScene: shown"));
        }
        for (const QString holder : {"ShadowLayer", "Node"}) {
            const auto held = [&](const QString &content) { return holder + "{" + content + "}"; };
            const QByteArray name = holder.toUtf8();
            QTest::newRow("a " + name) << view("ShadowView", loader("Loader3D", held(cube + shadows)));
            QTest::newRow("the shadows of a " + name) << view("ShadowView", held(cube + loader("Loader3D", shadows)));
            QTest::newRow("half the shadows of a " + name)
                << view("ShadowView",
                        held(cube + "Node { DropShadow3D {} ToonStyle {}" + loader("Loader3D", "Outline3D {}") + "}"));
            QTest::newRow("the model of a " + name) << view("ShadowView", held(loader("Loader3D", cube) + shadows));
        }
    }

    void loadingInStepsGivesTheSamePicture()
    {
        QFETCH(const QString, qml);
        QQmlIncubationController steps;
        m_scene->engine()->setIncubationController(&steps);
        const QString host =
            "Item { id: root; property bool loads: !isAsynchronous; property bool isAsynchronous: %1;" + qml + "}";
        load(host.arg("false"));
        const QImage atOnce = m_scene->settled();
        delete m_scene->object("host");
        load(host.arg("true"));
        QVERIFY(difference(m_scene->settled(), atOnce) > 100);

        m_scene->run("host.loads = true");
        QVERIFY(steps.incubatingObjectCount() > 0);
        QRandomGenerator random(1);
        std::atomic<bool> goesOn = false;
        // Frames come less often the longer the loading takes, which keeps the test short.
        for (int step = 0; steps.incubatingObjectCount() > 0; ++step) {
            steps.incubateWhile(&goesOn);
            if (random.bounded(2 + step / 16) == 0)
                letRun(m_scene->window(), 1);
        }
        QCOMPARE(difference(m_scene->settled(), atOnce), 0);
    }

    void itLeavesItsWindowAndReturns()
    {
        load("Everything {}");
        for (int frames = 0; frames < 3; ++frames) {
            letRun(m_scene->window(), frames);
            m_scene->run("host.parent = null");
            letRun(m_scene->window(), frames);
            m_scene->run("host.parent = root");
        }
        QCOMPARE(difference(m_scene->settled().copy(viewRect), m_still), 0);
    }

    // Qt's upload of a blank texture for an effect corrupts the heap only now and then, so its log is read instead.
    void noEffectLacksATexture()
    {
        static std::atomic<int> bound;
        static std::atomic<int> lacking;
        static QtMessageHandler before = nullptr;
        before = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (type != QtDebugMsg)
                before(type, context, message);
            bound += int(message.contains("texture binding"));
            lacking += int(message.contains("dummy texture"));
        });
        QLoggingCategory::setFilterRules("qt.quick3d.effects.debug=true");
        load("Everything {}");
        m_scene->settled();
        m_scene->run("host.parent = null");
        letRun(m_scene->window());
        m_scene->run("host.parent = root");
        m_scene->settled();
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(before);
        QCOMPARE_GT(bound.load(), 0);
        QCOMPARE(lacking.load(), 0);
    }

    void aMaterialDeclaredAfterItsModelReturnsToo()
    {
        load(R"(import QtQuick3D; import Shadows3D; ShadowView { width: 120; height: 120
            OrthographicCamera { z: 500 }
            Node { ShadowLayer { Model { source: '#Rectangle'; materials: late } } }
            PrincipledMaterial { id: late; lighting: PrincipledMaterial.NoLighting; baseColor: 'red' } })");
        letRun(m_scene->window());
        m_scene->run("host.parent = null");
        letRun(m_scene->window());
        m_scene->run("host.parent = root");
        COMPARE_COLOR(m_scene->settled().pixelColor(60, 60), Qt::red, 0);
    }

    void aModelCanBeDestroyedAfterItsViewHasReturned()
    {
        load(R"(import QtQuick3D; import Shadows3D; ShadowView { width: 120; height: 120; property Model model: inner
            environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: 'blue' }
            OrthographicCamera { z: 500 }
            Node { Model { id: inner; source: '#Rectangle'; materials: DefaultMaterial {} } } })");
        letRun(m_scene->window());
        m_scene->run("host.parent = null");
        letRun(m_scene->window());
        m_scene->run("host.parent = root");
        COMPARE_COLOR(m_scene->settled().pixelColor(60, 60), Qt::black, 0);
        delete m_scene->object("host")->property("model").value<QObject *>();
        COMPARE_COLOR(m_scene->settled().pixelColor(60, 60), Qt::blue, 0);
    }

    void itMovesToAnotherWindow()
    {
        // Qt ties a 2D item in a View3D to its first window, and does not draw it in another.
        load("Everything { labelled: false }");
        const QImage before = m_scene->settled().copy(viewRect);
        QVERIFY(difference(before.copy(0, 0, 120, 50), m_still.copy(0, 0, 120, 50)) <= 2);
        auto *view = qobject_cast<QQuickItem *>(m_scene->object("host"));
        {
            QQuickWindow other;
            other.setGeometry({{300, 0}, viewSize});
            other.show();
            QVERIFY(QTest::qWaitForWindowExposed(&other, 60000));
            view->setParentItem(other.contentItem());
            const QImage moved = settled(&other);
            keep(moved, "in another window");
            QCOMPARE(difference(moved, before), 0);
        }
        // What that window leaves behind goes in the event loop, while the view is in none.
        letRun(m_scene->window());
        view->setParentItem(m_scene->root());
        QCOMPARE(difference(m_scene->settled().copy(viewRect), before), 0);
    }

    void itOutlivesTheSceneGraph_data()
    {
        QTest::addColumn<bool>("layered");
        QTest::newRow("2D item in a layer") << true;
        QTest::newRow("2D item back in the background") << false;
    }

    void itOutlivesTheSceneGraph()
    {
        QFETCH(bool, layered);
        load("Everything {}");
        m_scene->settled();
        if (!layered)
            m_scene->run("host.shadowLayers[1].active = false");
        const QImage before = m_scene->settled();
        COMPARE_COLOR(before.pixel(56, 97), Qt::yellow, 1);
        QQuickWindow *window = m_scene->window();
        window->releaseResources();
        QCOMPARE(difference(m_scene->settled(), before), 0);

        renewSceneGraph(window);
        QCOMPARE(difference(m_scene->settled(), before), 0);
    }

    void aNodeThatIsMadeAfterANewSceneGraphCanBeHidden()
    {
        load(
            R"(import QtQuick; import QtQuick3D; import Shadows3D; ShadowView { width: 120; height: 120; property Node made
            environment: SceneEnvironment { backgroundMode: SceneEnvironment.Color; clearColor: 'blue' }
            function make() { holder.z = 1; made = maker.createObject(holder) }
            OrthographicCamera { z: 500 } ShadowLayer { id: holder; active: false }
            Component { id: maker; Node { Node { Model { source: '#Rectangle'; materials: DefaultMaterial {} } } } } })");
        m_scene->settled();
        renewSceneGraph(m_scene->window());
        m_scene->run("host.make()");
        COMPARE_COLOR(m_scene->settled().pixelColor(60, 60), Qt::black, 0);
        m_scene->run("host.made.visible = false");
        COMPARE_COLOR(m_scene->settled().pixelColor(60, 60), Qt::blue, 0);
    }

    void twoEnginesDrawItInTwoWindows()
    {
        load("Everything {}");
        m_scene->settled();
        {
            Scene other(hosted("Everything { shift: 20 }"), viewSize);
            COMPARE_NEAR(difference(other.settled(), m_shifted), 0, 2);
        }
        m_scene->run("host.shift = 20");
        QCOMPARE(difference(m_scene->frame().copy(viewRect), m_shifted), 0);
    }

    void aQuickWidgetShowsIt()
    {
        QQuickWidget widget;
        widget.engine()->addImportPath(SHADOWS3D_IMPORT_PATH);
        widget.setSource(QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/tests/auto/hosts/Everything.qml"));
        widget.show();
        QVERIFY(QTest::qWaitForWindowExposed(&widget, 60000));
        QTRY_VERIFY_WITH_TIMEOUT(difference(widget.grabFramebuffer(), m_still) <= 2, 10000);
        widget.rootObject()->setProperty("shift", 20);
        COMPARE_NEAR(difference(widget.grabFramebuffer(), m_shifted), 0, 2);
    }

    void quitsWhileAnimating_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("quit") << "Qt.quit()";
        QTest::newRow("exit") << "Qt.exit(0)";
    }

    void quitsWhileAnimating()
    {
        QFETCH(QString, ending);
        QProcess app;
        app.start(QCoreApplication::applicationFilePath(), {"--end-with", ending});
        QVERIFY(app.waitForFinished(120000));
        QCOMPARE(app.readAllStandardError(), "");
        QCOMPARE(app.exitStatus(), QProcess::NormalExit);
        QCOMPARE(app.exitCode(), 0);
    }
};

int main(int argc, char **argv)
{
    const QApplication app(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--end-with")
        return animateAndQuit(arguments.value(2).toUtf8());
    TestHosts test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_hosts.moc"
