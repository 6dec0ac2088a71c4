#include "reference.h"
#include "scene.h"

#include "drawcounter.h"

#include <QFile>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

    // SHADOWS3D_CYCLES sets how many times.
    void loadingAndUnloadingLeavesNothingBehind()
    {
        const int cycles =
            qEnvironmentVariableIsSet("SHADOWS3D_CYCLES") ? qEnvironmentVariableIntValue("SHADOWS3D_CYCLES") : 60;
        const QString model = "Model { source: '#Cube'; scale.x: 0.1; scale.y: 0.1; materials: PrincipledMaterial {} }";
        const QString rest = "width: 32; height: 32; OrthographicCamera { z: 500 } DirectionalLight {}" + model;
        Scene scene("Loader { id: loader; property Component plain: View3D {" + rest + model
                        + "} property Component shadowed: ShadowView {" + rest
                        + "ShadowLayer { z: 110; DropShadow3D { fill: HatchFill {} } CastShadow3D {}" + model + "} } }",
                    {32, 32});
        const auto repeat = [&](const QString &view, int times) {
            for (int i = 0; i < times; ++i) {
                scene.run("loader.sourceComponent = loader." + view);
                scene.frame();
                scene.run("loader.sourceComponent = null");
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                QCoreApplication::processEvents();
                scene.frame();
            }
            scene.engine()->collectGarbage();
            scene.settled();
#ifdef __GLIBC__
            malloc_trim(0);
#endif
        };
        const auto objects = [&] {
            return scene.engine()->findChildren<QObject *>().size() + scene.window()->findChildren<QObject *>().size()
                + scene.root()->findChildren<QObject *>().size() + scene.window()->contentItem()->childItems().size();
        };
        const auto growth = [&](const QString &view) {
            const double before = megabytes("VmRSS");
            repeat(view, cycles);
            return megabytes("VmRSS") - before;
        };
        repeat("plain", 20);
        const double plain = growth("plain");
        repeat("shadowed", 80);
        const qsizetype before = objects();
        const double shadowed = growth("shadowed");
        qInfo("In %d cycles a View3D grows by %.1f MB, and a ShadowView by %.1f MB", cycles, plain, shadowed);
        QCOMPARE(objects(), before);
        QVERIFY(viewsIn(scene.window()).isEmpty());
        QVERIFY(!(shadowed > plain + 5));
    }
};

QTEST_MAIN(TestLimits)
#include "tst_limits.moc"
