#include "reference.h"
#include "scene.h"

#include "drawcounter.h"
#include "growth.h"

#include <QFile>
#include <QQmlComponent>

namespace {

// A red square of 4 px, whose black shadow is the 4 px to its right.
QString speck()
{
    return slab(2, -2, 4, 4, "materials: red")
        + "DropShadow3D { color: 'black'; horizontalOffset: 4; verticalOffset: 0; blur: 0 }";
}

// A line of /proc/self/status, in MB; or NaN where there is no such file, or the sanitizers hold on to freed memory.
double megabytes(const QString &name)
{
    QFile status("/proc/self/status");
    if (qEnvironmentVariableIsSet("ASAN_OPTIONS") || qEnvironmentVariableIsSet("LSAN_OPTIONS")
        || !status.open(QFile::ReadOnly))
        return qQNaN();
    return QRegularExpression(name + R"(:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1024;
}

} // namespace

class TestLimits : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY2(!(megabytes("VmHWM") > 2048), qPrintable(QString::number(megabytes("VmHWM")))); }

    void aViewHas256Layers()
    {
        expectWarning(1, "Only its first 256 layers");
        Scene scene(flatView("Repeater3D { id: rows; model: 258; ShadowLayer { required property int index;"
                             "x: index % 16 * 10 - 80; y: 60 - Math.floor(index / 16) * 6;"
                             + speck() + "} }"),
                    {160, 120});
        const QImage image = scene.settled();
        for (int i = 0; i < 258; ++i) {
            const QPoint middle(i % 16 * 10 + 2, i / 16 * 6 + 2);
            COMPARE_COLOR(image.pixel(middle), Qt::red, 1);
            COMPARE_COLOR(image.pixel(middle + QPoint(4, 0)), i < 256 ? Qt::black : Qt::white, 0);
        }
    }

    void layersNest16Deep()
    {
        QString layers;
        for (int i = 0; i < 18; ++i)
            layers = "ShadowLayer { y: -6;" + speck() + layers + "}";
        expectWarning(1, "nested more than 16 deep");
        Scene scene(flatView("Node { y: 66;" + layers + "}"), {20, 120});
        const QImage image = scene.settled();
        for (int i = 0; i < 18; ++i)
            COMPARE_COLOR(image.pixel(12, i * 6 + 2), Qt::red, 1);
        // The two innermost are plain Nodes in the sixteenth, and cast its shadow.
        for (int i = 0; i < 16; ++i)
            COMPARE_COLOR(image.pixel(16, i * 6 + 2), Qt::black, 0);
        QCOMPARE(scene.run("view.shadowLayers.length").toInt(), 16);
    }

    void aLayerHas32Shadows()
    {
        expectWarning(1, "first 32 shadows");
        Scene scene(flatView("ShadowLayer { x: -100;" + slab(2, -2, 4, 4, "materials: red")
                             + "Repeater3D { model: 34; DropShadow3D { required property int index;"
                               "color: 'black'; horizontalOffset: 5 * index + 5; verticalOffset: 0; blur: 0 } } }"),
                    {200, 20});
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(2, 12), Qt::red, 1);
        for (int i = 0; i < 34; ++i)
            COMPARE_COLOR(image.pixel(5 * i + 7, 12), i < 32 ? Qt::black : Qt::white, 0);
    }

    void aViewMayOutgrowTheLargestTexture()
    {
        Scene scene("Item {"
                        + flatView("width: 40; height: 20; ShadowLayer {" + speck() + "LongShadow3D { length: 4 } }")
                        + "}",
                    {40, 20});
        const QImage before = scene.settled();
        // Qt itself complains.
        const QtMessageHandler handler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
        scene.run("view.width = 70000");
        scene.settled();
        scene.run("view.width = 40");
        const QImage after = scene.settled();
        qInstallMessageHandler(handler);
        QCOMPARE(difference(after, before), 0);
    }

    // Qt 6.10 would leak a little with each new view.
    void aHiddenShadowKeepsItsViewsAndDrawsNone_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::newRow("cast") << "CastShadow3D {";
        QTest::newRow("contact") << "ContactShadow3D { eulerRotation.x: 90; x: 1; z: -5; range: 100;";
    }

    void aHiddenShadowKeepsItsViewsAndDrawsNone()
    {
        QFETCH(QString, shadow);
        Scene scene(
            flatView("DirectionalLight { eulerRotation.y: -45 }" + slab(0, 0, 200, 200, "materials: white")
                     + "ShadowLayer { id: caster; z: 20; contentVisible: false;" + shadow
                     + "id: shadow; color: 'black' }"
                     + "Model { id: box; source: '#Cube'; scale: Qt.vector3d(0.2, 0.2, 0.1); materials: red } }"),
            {100, 60});
        DrawCounter counter(scene.window());
        const QImage shown = scene.settled();
        QImage blank = shown;
        blank.fill(Qt::white);
        QVERIFY(difference(shown, blank) > 100);
        const QList<QQuickItem *> found = viewsIn(scene.window());
        const QList<QPointer<QQuickItem>> views(found.begin(), found.end());

        scene.run("shadow.visible = false");
        QCOMPARE(difference(scene.settled(), blank), 0);
        counter.takeViews();
        scene.run("box.x += 5");
        scene.settled();
        // At most the layer's own and the background.
        QVERIFY(counter.takeViews().size() <= 2);

        scene.run("box.x -= 5; shadow.visible = true");
        QCOMPARE(difference(scene.settled(), shown), 0);
        QVERIFY(!views.contains(nullptr));
        QCOMPARE(viewsIn(scene.window()).size(), views.size());
    }

    // On Qt 6.10 a view that lives through the emptying of a window's caches leaves wrong shaders to later ones.
    void viewsThatComeAndGoSpareTheOthers()
    {
        Scene scene("Item { property int lights; property int copies; Repeater { model: copies; ShadowView {"
                    "width: 8; height: 8; OrthographicCamera { z: 400 } ShadowLayer { ContactShadow3D {} } } }"
                    "Loader { id: loader; active: false; sourceComponent: View3D { width: 32; height: 32;"
                    "OrthographicCamera { z: 400 } DirectionalLight { brightness: 0.4; visible: lights & 1 }"
                    "PointLight { z: 100; brightness: 0.5; visible: lights & 2 }"
                    "SpotLight { z: 200; brightness: 0.7; visible: lights & 4 }"
                    "Model { source: '#Rectangle'; materials: PrincipledMaterial { roughness: 1 } } } }"
                    "View3D { width: 1; height: 1 } }",
                    {32, 32});
        const auto change = [&](const QString &script) {
            scene.run(script);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return scene.settled();
        };
        const auto load = [&](int lights) {
            change("loader.active = false");
            return change(QString("lights = %1; loader.active = true").arg(lights));
        };
        QList<QImage> first;
        for (int lights = 1; lights < 8; ++lights)
            first.append(load(lights));
        for (int lights = 1; lights < 8; ++lights) {
            QCOMPARE(difference(load(lights), first[lights - 1]), 0);
            change("copies = 17");
            change("copies = 0");
            change("loader.item.update()");
        }
    }

    // SHADOWS3D_CYCLES sets how many times: a multiple of 8, since Qt 6.10's caches are emptied that often.
    // The window's last view. tst_pages unloads one while another lives.
    void loadingAndUnloadingLeavesNothingBehind()
    {
        const int cycles =
            qEnvironmentVariableIsSet("SHADOWS3D_CYCLES") ? qEnvironmentVariableIntValue("SHADOWS3D_CYCLES") : 64;
        const QString model = "Model { source: '#Cube'; scale.x: 0.1; scale.y: 0.1; materials: PrincipledMaterial {} }";
        const QString rest = "width: 32; height: 32; OrthographicCamera { z: 500 } DirectionalLight {}" + model;
        Scene scene("Loader { id: loader; property Component plain: View3D {" + rest + model
                        + "} property Component shadowed: ShadowView {" + rest
                        + "ShadowLayer { z: 110; DropShadow3D { fill: HatchFill {} } CastShadow3D {}" + model + "} } }",
                    {32, 32});
        const auto repeat = [&](const QString &view, int times) {
            for (int i = 0; i < times; ++i) {
                // Not through a script, each of which Qt 6.10 keeps.
                scene.root()->setProperty("sourceComponent", scene.root()->property(qPrintable(view)));
                scene.frame();
                scene.root()->setProperty("sourceComponent", QVariant::fromValue<QQmlComponent *>(nullptr));
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                QCoreApplication::processEvents();
                // Some views follow at once, and some after the window has been empty for a while.
                i % 4 == 0 ? scene.settled() : scene.frame();
            }
            scene.engine()->collectGarbage();
            // The last view's ContextKeeper stays for three frames, of which the render thread tells later.
            for (int frame = 0; frame < 3; ++frame)
                scene.settled();
        };
        const auto objects = [&] {
            return scene.engine()->findChildren<QObject *>().size() + scene.window()->findChildren<QObject *>().size()
                + scene.root()->findChildren<QObject *>().size() + scene.window()->contentItem()->childItems().size();
        };
        const auto growth = [&](const QString &view) {
            const Memory before(scene);
            repeat(view, cycles);
            return Memory(scene).growthSince(before) / 1e6;
        };
        repeat("plain", 20);
        const double plain = growth("plain");
        repeat("shadowed", 80);
        const qsizetype before = objects();
        const double shadowed = growth("shadowed");
        qInfo("In %d cycles a View3D grows by %.1f MB, and a ShadowView by %.1f MB", cycles, plain, shadowed);
        QCOMPARE(objects(), before);
        QVERIFY(allViewsIn(scene.window()).isEmpty());
        QCOMPARE_LE(shadowed, plain + 5);
    }
};

QTEST_MAIN(TestLimits)
#include "tst_limits.moc"
