#include "drawcounter.h"
#include "flathosts.h"
#include "scene.h"

#include <QPainter>

namespace {

constexpr QSize windowSize(200, 160);
constexpr QLatin1StringView bars(
    "Rectangle { id: bar; x: 60; width: 12; height: 160; color: 'black' }"
    "Rectangle { y: 72; width: 200; height: 8; color: 'red' }"
    "Item { x: 120; y: 20; width: 24; height: 40; clip: true; Rectangle { width: 60; height: 90; color: 'blue' } }");
constexpr QLatin1StringView
    pane("Item { id: pane; x: 40; y: 32; width: 120; height: 88; BackdropBlur { id: glass; blur: 12 } }");

// The largest error of `drawn`: inside `pane`, against the Gaussian of the picture without the glass; and outside,
// against that picture. `hiding` hides more of what is not behind the glass.
int errorOf(Scene &scene, const QImage &drawn, const QString &hiding = "glass")
{
    const double ratio = scene.window()->devicePixelRatio();
    const QRectF area =
        scene.run("pane.mapToItem(typeof bar === 'undefined' ? null : bar.parent, 0, 0, pane.width, pane.height)")
            .toRectF();
    const QRect inside(area.topLeft().toPoint() * ratio, area.size().toSize() * ratio);
    scene.run("glass.visible = false");
    QImage expected = scene.settled();
    scene.run(hiding + ".visible = false");
    const QImage blurred = gaussianOf(scene.settled(), scene.run("glass.blur * pane.scale").toDouble() / 2 * ratio);
    scene.run(hiding + ".visible = glass.visible = true");
    scene.settled();
    for (int y = 0; y < expected.height(); ++y) {
        for (int x = 0; x < expected.width(); ++x)
            expected.setPixel(x, y, (inside.contains(x, y) ? blurred : expected).pixel(x, y));
    }
    keep(drawn, "backdrop-drawn");
    keep(expected, "backdrop-expected");
    return difference(drawn, expected);
}

} // namespace

class TestBackdropBlur : public QObject
{
    Q_OBJECT

private slots:
    void itIsAGaussianAndFollowsWhatIsBehind_data() { addFlatHosts(); }
    void itIsAGaussianAndFollowsWhatIsBehind()
    {
        QFETCH(const QString, host);
        QString qml = host.arg(bars + QString(pane));
        if (host.contains("View3D"))
            qml.remove("clip: true;"); // which Qt ignores there
        Scene scene(qml, windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 4);
        QVERIFY(comesToRest(scene.window()));
        for (const char *step : {"bar.x += 20", "pane.x = 80; pane.y = 0", "bar.z = 1; bar.visible = false",
                                 "glass.blur = 0", "glass.blur = 3", "glass.blur = 48"}) {
            scene.run(step);
            const int error = errorOf(scene, nextFrame(scene));
            QVERIFY2(error <= 4, qPrintable(QString("%1: %2").arg(step).arg(error)));
        }
    }

    void itBlursAScene_data()
    {
        const QString content = slab(-20, 10, 30, 200, "id: moving; materials: red")
            + "ShadowLayer { z: 10; DropShadow3D { color: 'blue'; horizontalOffset: 12 }" + slab(20, -10, 30, 30) + "}";
        const QString sky = "backgroundMode: SceneEnvironment.Color; clearColor: '#40c0ff'";
        QTest::addColumn<QString>("qml");
        QTest::newRow("from inside the view") << flatView(content + slab(0, 40, 200, 10) + pane, sky);
        QTest::newRow("from a Dialog") << "import QtQuick.Controls.Basic;"
                + flatView(content
                               + "Dialog { visible: true; x: 40; y: 32; width: 120; height: 88; background: Item { id: "
                                 "pane; BackdropBlur { id: glass; blur: 12 } } }",
                           sky);
    }
    void itBlursAScene()
    {
        QFETCH(const QString, qml);
        Scene scene(qml, windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 4);
        scene.run("moving.x += 30");
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 4);
        QVERIFY(comesToRest(scene.window()));
    }

    void itBlursWhatAnAncestorDraws_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("looks");
        QTest::addColumn<QString>("change");
        QTest::newRow("a border") << "Rectangle"
                                  << "border.width: 50; border.color: 'red'"
                                  << "holder.border.color = 'blue'";
        QTest::newRow("a gradient") << "Rectangle"
                                    << "gradient: Gradient { GradientStop { id: stop; position: 0.4; color: 'red' }"
                                       "GradientStop { position: 0.5 ; color: 'white' } }"
                                    << "stop.color = 'blue'";
        QTest::newRow("a shape") << "Shape"
                                 << "ShapePath { fillGradient: LinearGradient { x2: 200; GradientStop { id: stop; "
                                    "color: 'red' } } PathLine { x: 200 } PathLine { y: 160 } }"
                                 << "stop.color = 'blue'";
        QTest::newRow("a canvas") << "Canvas"
                                  << "onPaint: { const c = getContext('2d'); c.fillStyle = objectName || "
                                     "'red'; c.fillRect(0, 0, 90, 90) }"
                                  << "holder.objectName = 'blue'; holder.requestPaint()";
        QTest::newRow("a border image") << "BorderImage"
                                        << "source: 'fills/quarters.png'"
                                        << "holder.mirror = true";
        QTest::newRow("an image with a layer") << "Image"
                                               << "source: 'fills/quarters.png'; layer.enabled: true"
                                               << "holder.mirror = true";
        // Outlined text has no subpixel antialiasing, which Qt draws differently into a texture.
        QTest::newRow("text") << "Text"
                              << "text: 'H'; font.pixelSize: 150; color: 'red'; style: Text.Outline"
                              << "holder.text = 'E'";
        QTest::newRow("a shader effect")
            << "ShaderEffect"
            << "property Item source: ShaderEffectSource { sourceItem: Item { width: 200; "
               "height: 160; Rectangle { id: inner; width: 90; height: 90; color: 'red' } } }"
            << "inner.color = 'blue'";
    }
    void itBlursWhatAnAncestorDraws()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, looks);
        QFETCH(const QString, change);
        Scene scene("import QtQuick.Shapes; Item {" + type + "{ id: holder; anchors.fill: parent;" + pane
                        + "Rectangle { id: over; x: 80; y: 60; width: 30; height: 30; color: 'lime' }" + looks + "} }",
                    windowSize);
        QVERIFY(comesToRest(scene.window()));
        // The item over the glass must not be in the blur.
        const auto withoutOver = [&](QImage drawn) {
            const QRect over(QPoint(80, 60) * drawn.width() / 200, QSize(30, 30) * drawn.width() / 200);
            scene.run("over.visible = false");
            QPainter(&drawn).drawImage(over.topLeft(), scene.settled(), over);
            return drawn;
        };
        const QImage before = withoutOver(scene.settled());
        COMPARE_NEAR(errorOf(scene, before), 0, 4);
        scene.run(change);
        const QImage after = scene.frame();
        QVERIFY(difference(after.copy(44, 36, 112, 80), before.copy(44, 36, 112, 80)) > 60);
        QVERIFY(comesToRest(scene.window()));
        COMPARE_NEAR(errorOf(scene, after), 0, 4);
    }

    void aModalDialogShowsTheWindow_data()
    {
        QTest::addColumn<QString>("glass");
        QTest::newRow("as its background") << "background: BackdropBlur {}";
        QTest::newRow("in its content") << "BackdropBlur {}";
    }
    void aModalDialogShowsTheWindow()
    {
        QFETCH(const QString, glass);
        Scene scene("import QtQuick.Controls; import QtQuick.Controls.Basic; Rectangle { color: 'yellow'; Dialog { "
                    "visible: true; modal: true; x: 40; y: 32;"
                    "width: 120; height: 88; Overlay.modal: Rectangle { color: '#80000000' }"
                        + glass + "} }",
                    windowSize);
        const QImage drawn = scene.settled();
        COMPARE_COLOR(drawn.pixelColor(2, 2), QColor(127, 127, 0), 1);
        COMPARE_COLOR(drawn.pixelColor(drawn.rect().center()), Qt::yellow, 1);
    }

    void aSourceLeavesOutWhatIsOverIt()
    {
        Scene scene("Item {" + bars
                        + "Item { id: last; width: 1; height: 1 } Rectangle { id: over; x: 90; y: 40; width: 20; "
                          "height: 60; color: 'lime' }"
                        + pane + "}",
                    windowSize);
        scene.settled();
        scene.run("glass.source = last");
        COMPARE_NEAR(errorOf(scene, scene.frame(), "over"), 0, 4);
    }

    void itScalesWithItsParentAndBlursOtherGlass()
    {
        Scene scene("Item {" + bars
                        + "Item { x: 20; y: 60; width: 80; height: 80; BackdropBlur { blur: 4; color: '#4000ff00' } }"
                        + pane + "}",
                    windowSize);
        scene.run("pane.y = 36; pane.height = 80; pane.x = 36; pane.width = 128; pane.scale = 0.5");
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 4);
    }

    void onATranslucentPanelNothingSharpShowsThrough_data()
    {
        const QString clipped =
            "Item { anchors.fill: parent; clip: true; Rectangle { y: 160; width: 9; height: 9 } %1 }";
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("more");
        QTest::newRow("alone") << "%1"
                               << "";
        QTest::newRow("under a 3D icon") << "%1" << slab(90, 70, 8, 8, "z: 20; materials: red");
        QTest::newRow("inside a clip") << clipped << "";
    }
    void onATranslucentPanelNothingSharpShowsThrough()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, more);
        Scene scene(flatView("ShadowLayer { Rectangle { x: -100; y: -80; width: 200; height: 160; color: '#4000ff00';"
                             + holder.arg(bars + QString(pane)) + "}" + more + "}"),
                    windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 4);
    }

    void aModelBehindItsPanelStays()
    {
        Scene scene(flatView("ShadowLayer { Rectangle { x: -100; y: -80; width: 200; height: 160; color: 'transparent';"
                             + pane + "}" + slab(0, 0, 40, 40, "z: -20; materials: red") + "}"),
                    windowSize);
        const QImage drawn = scene.settled();
        COMPARE_COLOR(drawn.pixelColor(drawn.rect().center()), Qt::red, 0);
    }

    void itLiesUnderItsParentsColourAndHasItsCorners()
    {
        Scene scene("Rectangle { color: '#c04000'; Rectangle { id: pane; x: 40; y: 40; width: 120; height: 80; radius: "
                    "32; color: 'transparent';"
                    "BackdropBlur { id: glass; saturation: 0; blur: 0 } } }",
                    windowSize);
        const auto at = [&](int x, int y) {
            return scene.settled().pixelColor(QPoint(x, y) * scene.window()->devicePixelRatio());
        };
        const int grey = qRound(0.213 * 0xc0 + 0.715 * 0x40);
        COMPARE_COLOR(at(52, 52), QColor(grey, grey, grey), 1);
        COMPARE_COLOR(at(47, 47), QColor(0xc04000), 0);
        scene.run("glass.topLeftRadius = 0");
        COMPARE_COLOR(at(41, 41), QColor(grey, grey, grey), 1);
        COMPARE_COLOR(at(152, 47), QColor(0xc04000), 0);
        scene.run("glass.css = 'backdrop-filter: blur(2px) saturate(50%)'");
        COMPARE_COLOR(at(100, 80), QColor((grey + 0xc0) / 2, (grey + 0x40) / 2, grey / 2), 2);
        scene.run("glass.color = 'blue'; pane.color = '#8000ff00'");
        COMPARE_COLOR(at(100, 80), QColor(0, 128, 127), 1);
        scene.run("pane.color = 'transparent'; pane.opacity = 0.5");
        COMPARE_COLOR(at(100, 80), QColor(0x60, 0x20, 128), 1);
    }

    void withNoBlurItChangesNothing_data()
    {
        const QString image = "Image { anchors.fill: parent; source: 'fills/quarters.png'; %1; %2 }";
        QTest::addColumn<QString>("qml");
        QTest::newRow("a mirrored image") << image.arg("mirrorVertically: true; mirror: true");
        QTest::newRow("a cropped image") << image.arg("sourceClipRect: Qt.rect(4, 0, 20, 32); fillMode: "
                                                      "Image.PreserveAspectCrop; verticalAlignment: Image.AlignTop");
        QTest::newRow("a fitted image") << image.arg(
            "fillMode: Image.PreserveAspectFit; horizontalAlignment: Image.AlignRight");
        QTest::newRow("a part of an image")
            << image.arg("sourceSize: Qt.size(64, 64); sourceClipRect: Qt.rect(8, 0, 32, 48)");
        QTest::newRow("a tiled image") << image.arg("fillMode: Image.Tile; sourceSize: Qt.size(20, 20)");
        QTest::newRow("a turned clip") << "Item { Item { x: 70; y: 50; width: 50; height: 50; rotation: 45; clip: true;"
                                          "Rectangle { x: -50; y: -50; width: 150; height: 150; color: 'blue' } } %2 }";
    }
    void withNoBlurItChangesNothing()
    {
        QFETCH(const QString, qml);
        Scene scene("Item {" + qml.arg(pane) + "}", windowSize);
        scene.run("glass.blur = 0");
        const QImage drawn = scene.settled();
        scene.run("glass.visible = false");
        const QImage bare = scene.settled();
        QVERIFY(Plane::darkness(bare).sum() > 1000);
        COMPARE_NEAR(pixelsApart(drawn, bare, 4), 0, 4);
    }

    void itKeepsItsParentsOutlineInPerspective()
    {
        Scene scene(
            "Item { Rectangle { id: pane; x: 30; y: 30; width: 140; height: 100; color: 'black'; antialiasing: true;"
            "transform: Rotation { origin.x: 70; origin.y: 50; axis: Qt.vector3d(0, 1, 0); angle: 50 }"
            "BackdropBlur { id: glass; visible: false; color: 'black' } } }",
            windowSize);
        const QImage parent = scene.settled();
        scene.run("glass.visible = true; pane.color = 'transparent'");
        QCOMPARE(pixelsApart(scene.settled(), parent, 160), 0);
    }

    void itBlursAnItemsShadowToo()
    {
        Scene scene("Item { Rectangle { id: caster; x: 44; y: 20; width: 30; height: 30; color: 'gold';"
                    "ItemShadow { id: shadow; css: '60px 50px red' } }"
                        + pane + "}",
                    windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 4);
        scene.run("shadow.css = '-8px 70px red'");
        drawFrame(scene.window());
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 4);
        scene.run("caster.destroy()");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 4);
    }

    void glassInsideACasterComesToRest()
    {
        Scene scene("Item {" + bars
                        + "Rectangle { x: 20; y: 20; width: 160; height: 120; color: '#80ffffff'; ItemShadow {}" + pane
                        + "} }",
                    windowSize);
        scene.settled();
        QVERIFY(comesToRest(scene.window()));
    }
};

QTEST_MAIN(TestBackdropBlur)
#include "tst_backdropblur.moc"
