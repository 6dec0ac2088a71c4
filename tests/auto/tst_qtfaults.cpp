// Faults of Qt's own that the soak and the memory test step round, each in a plain View3D. They are expected to fail,
// so a Qt that mends one fails here: then take the way round it out.
#include "growth.h"
#include "reference.h"
#include "scene.h"

#include <QProcess>
#include <QRandomGenerator>

namespace {

void expectFault(bool inThisQt)
{
    if (inThisQt)
        QEXPECT_FAIL("", "A fault of Qt's", Continue);
}

QString effectOf(const QString &shader)
{
    return "effects: Effect { passes: Pass { shaders: Shader { stage: Shader.Fragment; shader: 'data/" + shader
        + ".frag' } } }";
}

const QString item = "Node { x: -20; y: 20; Rectangle { id: sheet; width: 40; height: 40; color: 'red' } }";

// Whether a test function of this program, run by itself with freed memory overwritten, ends well and says nothing.
bool runsCleanly(const QString &function)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SHADOWS3D_MAY_CRASH", "1");
    environment.insert("MALLOC_PERTURB_", "165");
    QProcess child;
    child.setProcessEnvironment(environment);
    child.start(QCoreApplication::applicationFilePath(), {"-nocrashhandler", function});
    return child.waitForFinished(120000) && child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
}

bool mayCrash()
{
    return qEnvironmentVariableIsSet("SHADOWS3D_MAY_CRASH");
}

// Loads two views in random turns, beside one that stays, and tells whether each always has its colour.
bool keepTheirColours(const QStringList &views, const QList<QColor> &colours, bool releases, bool isFaulty)
{
    Scene scene(
        "Item { View3D { width: 4; height: 4; PerspectiveCamera {} } Loader { id: loader; anchors.fill: parent }"
        "Component { id: view0; "
            + views[0] + "} Component { id: view1; " + views[1] + "} }",
        {32, 32});
    QRandomGenerator random(1);
    QByteArrayList ballast(7);
    for (int round = 0; round < (isFaulty ? 20000 : 50); ++round) {
        const int which = random.bounded(2);
        scene.run(QString("loader.sourceComponent = view%1").arg(which));
        if (difference(scene.frame().pixelColor(16, 16), colours[which]) > 8)
            return false;
        if (releases && round % 2 == 0) {
            scene.window()->releaseResources();
            scene.run("loader.item.update()");
            scene.frame();
        }
        scene.run("loader.sourceComponent = null; children[0].update()");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // An empty frame between two views makes the fault of the effects too rare to be found for sure.
        if (releases)
            scene.frame();
        // So that addresses do not fall into a cycle that spares it.
        ballast[round % ballast.size()] = QByteArray(random.bounded(1, 40000), 'x');
    }
    return true;
}

} // namespace

class TestQtFaults : public QObject
{
    Q_OBJECT

private slots:
    void aNodeEntersANodeThatWasNeverDrawn()
    {
        Scene scene(
            plainView("Component { id: maker; Node { x: 60 } }" + slab(0, 0, 20, 20, "id: card; materials: red")));
        scene.settled();
        scene.run("card.parent = maker.createObject(view.scene)");
        const QImage picture = scene.settled();
        expectFault(true);
        QCOMPARE(picture.pixelColor(160, 75), QColor(Qt::red));
    }

    void aNodeLeavesAHiddenNode()
    {
        Scene scene(plainView("Node { id: shown } Node { visible: false; "
                              + slab(0, 0, 20, 20, "id: card; materials: red") + "}"));
        scene.settled();
        scene.run("card.parent = shown");
        const QImage picture = scene.settled();
        expectFault(runsQt(10) && !runsQt(11));
        QCOMPARE(picture.pixelColor(100, 75), QColor(Qt::red));
    }

    void theOrderOfLightsDoesNotMatter()
    {
        const QString lit = "DirectionalLight { eulerRotation.x: -20 } Model { source: '#Rectangle'; "
                            "materials: PrincipledMaterial { baseColor: 'gray'; roughness: 1; metalness: 0.5 } }";
        const QString lamp = "PointLight { x: 60; z: 200; brightness: 0.5 }";
        const QImage first = Scene(plainView(lamp + lit)).settled();
        const QImage last = Scene(plainView(lit + lamp)).settled();
        expectFault(runsQt(5) && !runsQt(9));
        QCOMPARE_LE(difference(first, last), 1);
    }

    void aStillViewShowsAChangeToAnItem()
    {
        Scene scene(plainView(item));
        scene.settled();
        scene.run("view.update()");
        scene.settled();
        scene.run("sheet.color = 'blue'");
        const QImage picture = scene.settled();
        expectFault(runsQt(9) && !runsQt(11));
        QCOMPARE(picture.pixelColor(100, 75), QColor(Qt::blue));
    }

    void twoItemsShowInTheirFirstFrame()
    {
        const QString both =
            QString(item).replace("id: sheet;", "").replace("'red'", "'blue'").replace("x: -20", "z: -9") + item;
        Scene scene(
            "Item { View3D { width: 4; height: 4; PerspectiveCamera {} } Loader { id: loader; anchors.fill: parent;"
            "active: false; sourceComponent: "
            + plainView(both) + "} }");
        const bool isFaulty = !runsQt(5) && QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL;
        bool shown = true;
        for (int round = 0; shown && round < (isFaulty ? 1000 : 20); ++round) {
            scene.run("loader.active = false");
            scene.frame();
            scene.run("loader.active = true");
            const QImage picture = scene.settled();
            shown = picture.pixelColor(90, 75) == Qt::red && picture.pixelColor(130, 90) == Qt::blue;
        }
        expectFault(isFaulty);
        QVERIFY(shown);
        scene.run("loader.item.update()");
        const QImage redrawn = scene.settled();
        QCOMPARE(redrawn.pixelColor(90, 75), QColor(Qt::red));
        QCOMPARE(redrawn.pixelColor(130, 90), QColor(Qt::blue));
    }

    void anItemFollowsItsViewToAnotherWindow()
    {
        // The second window must go first. From Qt 6.11, it can discard the view's nodes through the first one's tree.
        Scene scene(plainView(item));
        Scene other("Item {}");
        scene.settled();
        // This spares Qt 6.10 the fault that module/compat/scenerootrepair.h tells of.
        scene.run("view.scene.z = 1");
        scene.settled();
        if (!runsQt(9))
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("2D content can only be rendered in one window"));
        scene.root()->setParentItem(other.root());
        const QImage picture = other.frame();
        expectFault(!runsQt(9));
        QCOMPARE(picture.pixelColor(100, 75), QColor(Qt::red));
        expectFault(true);
        QCOMPARE(qobject_cast<QQuickItem *>(scene.object("sheet"))->window(), other.window());
    }

    void theSceneGraphGoesBeforeAnItemIsDrawn()
    {
        if (!mayCrash()) {
            expectFault(!runsQt(5));
            QVERIFY(runsCleanly(QTest::currentTestFunction()));
            return;
        }
        Scene scene(plainView("Loader3D { id: loader; active: false; visible: false; sourceComponent: " + item + "}"));
        scene.run("loader.active = true");
        scene.settled();
        renewSceneGraph(scene.window());
        QCOMPARE(scene.settled().pixelColor(100, 75), QColor(Qt::white));
    }

    void anItemIsDestroyedDuringItsFirstFrame()
    {
        Scene scene(plainView("Component { id: maker; " + item + "}"));
        scene.settled();
        const QObject *node = scene.run("maker.createObject(view.scene)").value<QObject *>();
        // The render thread waits between the synchronization and the drawing, while the GUI thread destroys the item.
        bool destroyed = false;
        const auto destroy = [&] {
            delete node;
            destroyed = true;
        };
        if (runsQt(11))
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("connect.*sceneGraphChanged"));
        connect(scene.window(), &QQuickWindow::beforeRendering, this, destroy,
                Qt::ConnectionType(Qt::BlockingQueuedConnection | Qt::SingleShotConnection));
        QTRY_VERIFY_WITH_TIMEOUT(destroyed, 60000);
        QCOMPARE(scene.settled().pixelColor(100, 75), QColor(Qt::white));
    }

    // In both, a shader goes but its pipeline stays, and is found by the address of a later shader.
    void shadersSurviveAViewThatSawResourcesReleased()
    {
        const QString gray =
            slab(0, 0, 99, 99,
                 "materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'gray' }");
        const bool right =
            keepTheirColours({plainView(gray), plainView(gray, "tonemapMode: SceneEnvironment.TonemapModeNone")},
                             {{128, 128, 128}, {55, 55, 55}}, true, runsQt(5));
        expectFault(runsQt(5));
        QVERIFY(right);
    }

    void aViewHasItsOwnEffect()
    {
        const bool right = keepTheirColours({plainView({}, effectOf("black")), plainView({}, effectOf("white"))},
                                            {Qt::black, Qt::white}, false, runsQt(5));
        expectFault(runsQt(5));
        QVERIFY(right);
    }

    // This is why views are pooled.
    void aDestroyedViewLeavesNothing()
    {
        if (!canMeasureMemory())
            QSKIP("Only glibc's own malloc tells what it has handed out");
        Scene scene("Item { View3D { width: 1; height: 1; PerspectiveCamera {} } Loader { id: loader; "
                    "anchors.fill: parent; sourceComponent: "
                        + plainView(slab(0, 0, 9, 9), effectOf("half")) + "} }",
                    {32, 32});
        const auto reload = [&] {
            for (const char *state : {"false", "true"}) {
                scene.run(QString("loader.active = ") + state);
                scene.frame();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        };
        growthOf(scene, 18, reload);
        const double growth = growthOf(scene, 48, reload);
        expectFault(true);
        QCOMPARE_LE(growth, 1000);
    }

    // Qt 6.4 keeps a draw call's resource bindings, about 15 kB, under the addresses of its buffer and textures.
    void aDestroyedModelLeavesNothing()
    {
        if (!canMeasureMemory())
            QSKIP("Only glibc's own malloc tells what it has handed out");
        const QString textured = "materials: PrincipledMaterial { baseColorMap: Texture { sourceItem: Rectangle { "
                                 "width: 4; height: 4 } } }";
        Scene scene(plainView("Node { Repeater3D { id: list; " + slab(0, 0, 9, 9, textured) + "} }"), {32, 32});
        const auto refill = [&] {
            for (const char *count : {"10", "0"}) {
                scene.run(QString("list.model = ") + count);
                drawFrame(scene.window());
            }
        };
        growthOf(scene, 30, refill);
        const double growth = growthOf(scene, 150, refill) / 10;
        qInfo("%.0f bytes each", growth);
        expectFault(!runsQt(5));
        QCOMPARE_LE(growth, 1000);
    }
};

QTEST_MAIN(TestQtFaults)
#include "tst_qtfaults.moc"
