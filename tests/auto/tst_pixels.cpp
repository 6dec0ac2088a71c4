#include "reference.h"
#include "scene.h"

// These run at several device pixel ratios.
namespace {

QString tilted(const QString &shadow)
{
    return flatView("ShadowLayer { id: layer; contentVisible: false; " + shadow
                        + slab(-10, 5, 60, 40, "eulerRotation.z: 20; materials: black") + "}",
                    "antialiasingMode: SceneEnvironment.MSAA");
}

Plane caster(QSize size)
{
    Scene plain(flatView(slab(-10, 5, 60, 40, "eulerRotation.z: 20; materials: black"),
                         "antialiasingMode: SceneEnvironment.MSAA"),
                size);
    // With no shadow in the view, Qt 6.5 applies the pixel ratio only once the camera has changed.
    plain.settled();
    plain.run("camera.clipFar += 1");
    return Plane::darkness(plain.settled());
}

} // namespace

class TestPixels : public QObject
{
    Q_OBJECT

private slots:
    void anOffsetMovesTheSilhouetteExactly()
    {
        Scene scene(tilted("DropShadow3D { color: 'black'; horizontalOffset: 14; verticalOffset: 9; blur: 0 }"),
                    {200, 160});
        const double ratio = scene.window()->devicePixelRatio();
        scene.settled();
        for (const QSize size : {QSize(200, 160), QSize(260, 120), QSize(132, 200)}) {
            scene.resize(size);
            const Plane shadow = Plane::darkness(scene.frame());
            const Plane content = caster(size);
            const Plane moved(content.size(), [&](int x, int y) {
                return content.sample(QPointF(x + 0.5, y + 0.5) - QPointF(14, 9) * ratio);
            });
            QVERIFY(content.sum() > 2000);
            COMPARE_NEAR(difference(shadow, moved), 0, 2);
        }
    }

    void theColourIsExact_data()
    {
        QTest::addColumn<QString>("toneMapping");
        for (const char *mode : {"None", "Linear", "Aces"})
            QTest::newRow(mode) << mode;
    }
    void theColourIsExact()
    {
        QFETCH(const QString, toneMapping);
        Scene scene(flatView(R"(DirectionalLight { brightness: 3; color: 'cyan' }
            ShadowLayer { id: layer; DropShadow3D { color: '#d02040'; horizontalOffset: 50; verticalOffset: 0; blur: 0 })"
                                 + slab(0, 0, 30, 30) + "}"
                                 + slab(-50, 0, 60, 60,
                                        "materials: DropShadowMaterial { color: '#d02040'; horizontalOffset: -50; "
                                        "verticalOffset: 0; blur: 0; clipToScene: false }"),
                             "tonemapMode: SceneEnvironment.TonemapMode" + toneMapping));
        const QImage image = scene.settled();
        const double ratio = scene.window()->devicePixelRatio();
        COMPARE_COLOR(image.pixel(QPoint(150, 75) * ratio), "#d02040", 1);
        COMPARE_COLOR(image.pixel(QPoint(50, 75) * ratio), "#d02040", 1);
        COMPARE_COLOR(image.pixel(QPoint(50, 50) * ratio), Qt::white, 0);
    }

    void blurAndSpreadAreInLogicalPixels()
    {
        Scene scene(flatView("ShadowLayer { contentVisible: false; DropShadow3D { color: 'black'; verticalOffset: 0; "
                             "blur: 12; spread: 8 }"
                             + slab(-100, 0, 200, 900) + "}"),
                    {200, 160});
        const Plane shadow = Plane::darkness(scene.settled());
        const double ratio = scene.window()->devicePixelRatio();
        const Plane expected(shadow.size(),
                             [&](int x, int) { return gaussianShare(-1e9, 108 - (x + 0.5) / ratio, 6); });
        COMPARE_NEAR(difference(shadow, expected), 0, 5);
    }

    void longAndCastShadowsAreInPlace()
    {
        Scene scene(flatView(R"(DirectionalLight { eulerRotation.y: 45 }
            ShadowLayer { LongShadow3D { color: 'black'; angle: 0; length: 50 })"
                             + slab(0, 40, 40, 40) + R"(}
            ShadowLayer { z: 60; CastShadow3D { color: 'black'; softness: 0 })"
                             + slab(20, -40, 40, 40) + "}" + slab(0, 0, 400, 400, "materials: white")),
                    {200, 160});
        const Plane shadow = Plane::darkness(scene.settled());
        const double ratio = scene.window()->devicePixelRatio();
        COMPARE_NEAR(shadow.crossing(QPointF(100, 40) * ratio, QPointF(199, 40) * ratio) / ratio, 70, 0.5);
        COMPARE_NEAR(shadow.crossing(QPointF(0.5, 120) * ratio, QPointF(99, 120) * ratio) / ratio, 39.5, 1);
    }

    // An opaque receiver draws its own depth, and that of any other is read from Qt's depth texture.
    void aShadowLiesAlikeOnAnOpaqueFloorAndOnAMaskedOne()
    {
        const auto shadowOn = [](const QString &alphaMode) {
            Scene scene(QStringLiteral(R"(ShadowView {
                PerspectiveCamera { y: 150; z: 300; eulerRotation.x: -26 }
                DirectionalLight { eulerRotation: Qt.vector3d(-50, -35, 0) }
                Model { source: '#Cube'; y: -55; scale: Qt.vector3d(9, 0.1, 9); materials: PrincipledMaterial {
                    lighting: PrincipledMaterial.NoLighting; alphaMode: PrincipledMaterial.%1 } }
                ShadowLayer { contentVisible: false; CastShadow3D { color: 'black'; softness: 0 }
                    Model { source: '#Cube'; materials: PrincipledMaterial {} } } })")
                            .arg(alphaMode),
                        {200, 152});
            return Plane::darkness(scene.settled());
        };
        const Plane opaque = shadowOn("Opaque");
        QVERIFY(opaque.sum() > 500);
        COMPARE_NEAR(difference(shadowOn("Mask"), opaque), 0, 2);
    }
};

QTEST_MAIN(TestPixels)
#include "tst_pixels.moc"
