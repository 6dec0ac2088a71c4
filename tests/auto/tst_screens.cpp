#include "reference.h"
#include "scene.h"

#include <QScreen>

class TestScreens : public QObject
{
    Q_OBJECT

private slots:
    void shadowsFollowTheDevicePixelRatio_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::addColumn<QString>("user");
        QTest::newRow("drop") << "DropShadow3D { color: 'black'; blur: 0; spread: 3 }"
                              << "";
        QTest::newRow("long") << "LongShadow3D { color: 'black'; angle: 30; length: 12 }"
                              << "";
        // Its passes are replaced, and the new ones are drawn before Qt has freed the old.
        QTest::newRow("filled") << "DropShadow3D { color: 'black'; spread: 5; fill: HalftoneFill {} } "
                                   "ElevationShadow3D {}"
                                << "";
        QTest::newRow("mask")
            << ""
            << "ShadowMask { id: mask; source: caster } Node { z: -10; Model { source: '#Rectangle'; "
               "scale: Qt.vector3d(2, 1.5, 1); materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; "
               "diffuseColor: 'black'; opacityMap: Texture { sourceItem: mask } } } }";
    }
    void shadowsFollowTheDevicePixelRatio()
    {
        QFETCH(const QString, shadow);
        QFETCH(const QString, user);
        QScreen *second = QGuiApplication::screens().constLast();
        if (second->devicePixelRatio() == QGuiApplication::primaryScreen()->devicePixelRatio())
            QSKIP("There is no screen with another device pixel ratio");
        const QString qml = "Loader { sourceComponent:"
            + flatView(user + "ShadowLayer { id: caster; contentVisible: false;" + shadow
                       + slab(0, 0, 20, 20, "eulerRotation.z: 20; materials: black") + "}")
            + "}";
        Scene scene(qml);
        scene.settled();
        for (QScreen *screen : {second, QGuiApplication::primaryScreen()}) {
            moveTo(scene.window(), screen);
            const QImage moved = scene.settled();
            QCOMPARE(moved.size(), QSize(200, 150) * screen->devicePixelRatio());
            QCOMPARE(Plane::darkness(moved).at(moved.width() / 2, moved.height() / 2), 1);
            scene.run("active = false; active = true");
            QCOMPARE(difference(moved, scene.settled()), 0);
        }
    }

    void theBackgroundKeepsTheSizeOfTheLayers()
    {
        const QString qml = "Loader { sourceComponent:"
            + flatView("property alias eye: camera;" + slab(-50, 0, 40, 40) + "ShadowLayer {" + slab(50, 0, 40, 40)
                       + "}")
            + "}";
        Scene scene(qml);
        scene.settled();
        for (QScreen *screen : {QGuiApplication::screens().constLast(), QGuiApplication::primaryScreen()}) {
            const double ratio = screen->devicePixelRatio();
            moveTo(scene.window(), screen);
            for (const char *script : {"", "active = false; active = true"}) {
                scene.run(script);
                const Plane drawn = Plane::darkness(scene.settled());
                // Each square is 40 wide, and their middles are at 50 and 150.
                for (const int x : {28, 32, 68, 72, 128, 132, 168, 172})
                    QCOMPARE(drawn.at(qRound(x * ratio), qRound(75 * ratio)), qAbs(x % 100 - 50) < 20 ? 1 : 0);
                QCOMPARE(scene.run("item.eye.levelOfDetailBias ?? 1"), 1);
            }
        }
    }

    void theScreenMayChangeRightAfterAViewIsDestroyed_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<int>("frames");
        QTest::newRow("a layer's") << "caster" << 0;
        for (int frames = 0; frames < 4; ++frames)
            QTest::addRow("the whole, %d frames before", frames) << "view" << frames;
    }
    void theScreenMayChangeRightAfterAViewIsDestroyed()
    {
        QFETCH(const QString, victim);
        QFETCH(const int, frames);
        Scene scene("Item {"
                    + flatView("anchors.fill: parent; ShadowLayer { id: caster; DropShadow3D {}"
                               + slab(0, 0, 20, 20, "materials: black") + "}")
                    + "}");
        COMPARE_COLOR(scene.settled().pixelColor(100, 75), Qt::black, 0);
        delete scene.object(victim);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (int i = 0; i < frames; ++i)
            drawFrame(scene.window());
        moveTo(scene.window(), QGuiApplication::screens().constLast());
        const QImage moved = scene.settled();
        COMPARE_COLOR(moved.pixelColor(moved.rect().center()), Qt::white, 0);
    }
};

QTEST_MAIN(TestScreens)
#include "tst_screens.moc"
