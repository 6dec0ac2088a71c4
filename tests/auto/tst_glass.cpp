// BackdropBlur3D and ShadowLayer.solidAlpha.
#include "drawcounter.h"
#include "reference.h"
#include "scene.h"

#include <QSignalSpy>

#include <cmath>

namespace {

constexpr QLatin1StringView
    sky("backgroundMode: SceneEnvironment.Color; clearColor: '#40c0ff'; antialiasingMode: SceneEnvironment.MSAA");

// Bars, and a lower layer with shadows that blend in three ways.
QString behind()
{
    return slab(-60, 0, 14, 200) + slab(0, 30, 300, 6, "z: 1; materials: white")
        + slab(90, -50, 40, 70, "id: block; materials: red")
        + R"(ShadowLayer { id: lower; z: 10; CssShadow3D { css: '-20px 14px 4px black, inset 0 8px lime' }
            DropShadow3D { id: tint; color: 'yellow'; horizontalOffset: 30; blur: 0; blendMode: DropShadow3D.Multiply }
            DropShadow3D { color: '#c00000'; verticalOffset: -30; opacity: 0.5; blendMode: DropShadow3D.Add })"
        + slab(0, -10, 40, 30, "materials: white") + "}";
}

// Its content is not painted, so that the glass alone shows.
QString pane(const QString &id, double z)
{
    return QString("ShadowLayer { id: %1; z: %2; contentVisible: false; BackdropBlur3D { id: %1Blur } %3 }")
        .arg(id)
        .arg(z)
        .arg(slab(0, 0, 120, 80, "materials: white; opacity: 0.1"));
}

// The largest error of `drawn`, which is the picture with the pane `id` as it is now: inside the pane, against the
// Gaussian of the picture without it; and outside, against that picture.
int errorOf(Scene &scene, const QImage &drawn, const QString &id = "glass")
{
    const double ratio = scene.window()->devicePixelRatio();
    scene.run(id + ".visible = false");
    const QImage bare = scene.settled();
    scene.run(id + ".visible = true");
    scene.settled();
    const QImage blurred = gaussianOf(bare, scene.run(id + "Blur.blur").toDouble() / 2 * ratio);
    const QMatrix4x4 toPane = scene.run(id + ".sceneTransform").value<QMatrix4x4>().inverted();
    int error = 0;
    int inside = 0;
    for (int y = 0; y < drawn.height(); ++y) {
        for (int x = 0; x < drawn.width(); ++x) {
            const QPointF place = toPane.map(QPointF((x + 0.5) / ratio - 100, 75 - (y + 0.5) / ratio));
            const double depth = std::min(60 - std::abs(place.x()), 40 - std::abs(place.y()));
            inside += depth > 1 ? 1 : 0;
            if (std::abs(depth) > 1)
                error =
                    std::max(error, difference(drawn.pixelColor(x, y), (depth > 0 ? blurred : bare).pixelColor(x, y)));
        }
    }
    return inside > 1000 ? error : 255;
}

} // namespace

class TestGlass : public QObject
{
    Q_OBJECT

private slots:
    // Each change shows in the very next frame.
    void itIsAGaussianOfWhatIsBehind()
    {
        Scene scene(flatView(behind() + pane("glass", 20), sky));
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 5);
        for (const char *change :
             {"glass.x = 13.4; glass.eulerRotation.z = 25", "block.x = 40",
              "tint.color = 'magenta'; tint.horizontalOffset = -40", "lower.y = 25", "glassBlur.blur = 6",
              "glassBlur.blur = 0", "glassBlur.blur = 50; glass.x = 80; glass.y = -60",
              "glassBlur.blur = 140; glass.x = -70", "glassBlur.blur = 12; lower.visible = false",
              "lower.visible = true; glass.y = 40"}) {
            scene.run(change);
            const QImage drawn = scene.frame();
            keep(drawn, QString("glass %1").arg(change));
            const int error = errorOf(scene, drawn);
            QVERIFY2(error <= 5, qPrintable(QString("%1 after %2").arg(error).arg(change)));
        }
    }

    void glassBlursTheGlassBelow()
    {
        Scene scene(flatView(behind() + pane("under", 20) + pane("glass", 30), sky));
        scene.run("under.x = -40; underBlur.color = '#80ff00ff'; glass.y = -20; glass.eulerRotation.z = -15; "
                  "glassBlur.blur = 16");
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 5);
        scene.run("underBlur.color = 'transparent'; under.y = 10");
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 5);
        QVERIFY(comesToRest(scene.window()));
    }

    void itBlursShadowsInTheScene()
    {
        Scene scene(flatView(
            slab(0, 0, 30, 30,
                 "id: block; materials: red; DropShadow3D { color: 'black'; horizontalOffset: 30; fill: HatchFill {} }")
                + pane("glass", 20),
            sky));
        scene.settled();
        scene.run("block.x = -30");
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 5);
    }

    void itBlursWhatShowsThroughTheView()
    {
        Scene scene("Rectangle { gradient: Gradient { GradientStop { color: 'orange' } GradientStop { position: 1; "
                    "color: 'navy' } }"
                    "Item { Rectangle { id: bar; x: 120; width: 10; height: 150; color: 'lime' } } Item { "
                    "anchors.fill: parent; "
                    + flatView("anchors.fill: parent\n" + slab(-30, 0, 30, 200) + pane("glass", 20)) + " } }");
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 5);
        scene.run("bar.x = 100; bar.rotation = 30; bar.parent.opacity = 0.7");
        // The items behind the view are followed in each frame that the window draws by itself, which a grab is not.
        QVERIFY(QSignalSpy(scene.window(), &QQuickWindow::afterAnimating).wait(60000));
        COMPARE_NEAR(errorOf(scene, scene.frame()), 0, 5);
        QVERIFY(comesToRest(scene.window()));
    }

    void itWorksInAViewWithAnItemLayer()
    {
        Scene scene("Item { "
                    + flatView("anchors.fill: parent; layer.enabled: true\n" + behind() + pane("glass", 20), sky)
                    + " }");
        COMPARE_NEAR(errorOf(scene, scene.settled()), 0, 5);
    }

    void itIsSaturatedTintedAndFaded()
    {
        Scene scene(flatView(pane("glass", 20), "backgroundMode: SceneEnvironment.Color; clearColor: '#c06040'"));
        const auto middle = [&](const char *change) {
            scene.run(change);
            const QImage image = scene.settled();
            return image.pixelColor(image.rect().center());
        };
        const double grey = 0.213 * 0xc0 + 0.715 * 0x60 + 0.072 * 0x40;
        const auto saturated = [&](double by) {
            return QColor(qRound(grey + by * (0xc0 - grey)), qRound(grey + by * (0x60 - grey)),
                          qRound(grey + by * (0x40 - grey)));
        };
        COMPARE_COLOR(middle("glassBlur.saturation = 0"), saturated(0), 2);
        COMPARE_COLOR(middle("glassBlur.saturation = 1.5"), saturated(1.5), 2);
        COMPARE_COLOR(middle("glassBlur.saturation = 1; glassBlur.color = '#800000ff'"), QColor(0x60, 0x30, 0xa0), 2);
        COMPARE_COLOR(middle("glassBlur.color = 'blue'; glass.opacity = 0.5"), QColor(0x60, 0x30, 0xa0), 2);
        COMPARE_COLOR(middle("glass.opacity = 1; glassBlur.opacity = 0.5"), QColor(0x60, 0x30, 0xa0), 2);
    }

    void itHasTheContentsOwnEdge()
    {
        Scene scene(flatView(pane("glass", 20), "antialiasingMode: SceneEnvironment.MSAA"));
        scene.run("glassBlur.color = 'black'; glass.eulerRotation.z = 20");
        const Plane drawn = Plane::darkness(scene.settled());
        const Plane opaque =
            Plane::darkness(Scene(flatView(slab(0, 0, 120, 80, "eulerRotation.z: 20; materials: black"),
                                           "antialiasingMode: SceneEnvironment.MSAA"))
                                .settled());
        // An alpha of 0.1 has 26 steps, and a layer's view may round a sample the other way.
        const Plane apart(drawn.size(),
                          [&](int x, int y) { return std::abs(drawn.at(x, y) - opaque.at(x, y)) > 1.5 / 26; });
        COMPARE_NEAR(apart.sum(), 0, 8);
    }

    void opaqueContentHasNoFringeOfIt()
    {
        const auto card = [](const QString &glass) {
            return Scene(flatView("ShadowLayer { DropShadow3D { color: 'black'; spread: 20 }" + glass
                                      + slab(0, 0, 90, 60, "eulerRotation.z: 20; materials: black") + "}",
                                  sky))
                .settled();
        };
        COMPARE_NEAR(difference(card("BackdropBlur3D {}"), card({})), 0, 2);
    }

    void whatIsOnItStaysSharp()
    {
        const auto panel = [](const QString &glass) {
            return flatView("ShadowLayer { " + glass
                                + R"( Rectangle { x: -60; y: -40; width: 120; height: 80; radius: 12; color: '#40ffffff'
                Text { x: 10; text: 'Sharp'; font.pixelSize: 24 } } })",
                            sky);
        };
        Scene scene(panel("BackdropBlur3D {}"));
        // Over an even sky, the blur changes nothing.
        COMPARE_NEAR(difference(scene.settled(), Scene(panel({})).settled()), 0, 2);
    }

    void itNeedsALayer()
    {
        expectWarning(1, "BackdropBlur3D: It needs a ShadowLayer");
        Scene(flatView("Node { BackdropBlur3D {} }")).settled();
    }

    void contentOfTheSolidAlphaCastsAWholeShadow_data()
    {
        QTest::addColumn<QString>("inLayer");
        QTest::addColumn<QString>("outside");
        for (const char *shadow :
             {"DropShadow3D { spread: 3 }", "InnerShadow3D {}", "LongShadow3D {}", "ElevationShadow3D { elevation: 5 }",
              "CssShadow3D { css: '0 9px 4px, inset 0 9px red' }", "CastShadow3D {}", "Outline3D {}",
              "ContactShadow3D { eulerRotation.x: 90; z: -5; range: 30 }"}) {
            QTest::newRow(shadow) << shadow << "";
        }
        QTest::newRow("DropShadowMaterial")
            << "" << slab(0, 0, 200, 150, "z: -20; materials: DropShadowMaterial { clipToScene: false }");
    }
    void contentOfTheSolidAlphaCastsAWholeShadow()
    {
        QFETCH(const QString, inLayer);
        QFETCH(const QString, outside);
        Scene scene(
            flatView("DirectionalLight { eulerRotation.x: -20 } ShadowLayer { id: layer; contentVisible: false; "
                     + inLayer + slab(0, 0, 60, 40, "id: card; materials: black") + "}"
                     + slab(0, 0, 300, 300, "z: -40; materials: white") + outside));
        const QImage whole = scene.settled();
        scene.run("card.opacity = 0.4");
        QVERIFY(pixelsApart(scene.settled(), whole, 10) > 100);
        scene.run("layer.solidAlpha = 0.4");
        COMPARE_NEAR(difference(scene.frame(), whole), 0, 3);
        scene.run("card.opacity = 0.7");
        COMPARE_NEAR(difference(scene.settled(), whole), 0, 3);
    }
};

QTEST_MAIN(TestGlass)
#include "tst_glass.moc"
