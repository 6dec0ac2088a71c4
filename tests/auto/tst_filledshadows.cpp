#include "reference.h"
#include "scene.h"

namespace {

const QString dots = "HalftoneFill { id: dots; size: 9; color: 'black' }";
const QRect probe(120, 55, 36, 36);

} // namespace

class TestFilledShadows : public QObject
{
    Q_OBJECT

private slots:
    void oneFillGivesOnePatternOnEveryShadow_data()
    {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        const QString paint = "color: 'transparent'; fill: dots;";
        const QString drop = paint + "horizontalOffset: 80; verticalOffset: 0; blur: 0 }";
        QTest::newRow("drop") << "DropShadow3D {" + drop << "";
        QTest::newRow("material") << "" << slab(0, 0, 300, 300, "z: 1; materials: DropShadowMaterial {" + drop);
        QTest::newRow("inner") << "InnerShadow3D {" + paint + "verticalOffset: 200 }"
                + slab(40, 0, 60, 60, "materials: white")
                               << "";
        QTest::newRow("long") << "LongShadow3D {" + paint + "angle: 0 }"
                              << "";
        QTest::newRow("cast") << "CastShadow3D {" + paint + "softness: 0 }"
                              << "DirectionalLight { eulerRotation.y: -45 }";
        QTest::newRow("contact") << "ContactShadow3D {" + paint + "softness: 0; eulerRotation.x: 90 }"
                + slab(40, 0, 60, 60, "materials: DefaultMaterial { cullMode: Material.NoCulling }")
                                 << "";
    }
    void oneFillGivesOnePatternOnEveryShadow()
    {
        QFETCH(const QString, inside);
        QFETCH(const QString, outside);
        const QImage toon =
            Scene(flatView(dots + "DirectionalLight { eulerRotation.y: 180 }"
                           + slab(0, 0, 300, 300,
                                  "materials: ToonMaterial { shadowColor: 'transparent'; shadowFill: dots }")))
                .settled();
        const QString caster = slab(-40, 0, 60, 60, "materials: white");
        Scene scene(flatView(dots + slab(0, 0, 300, 300, "materials: white") + outside
                             + "ShadowLayer { z: 80; contentVisible: false;" + inside + caster + "}"));
        const Plane pattern = Plane::darkness(scene.settled().copy(probe));
        const Plane expected = Plane::darkness(toon.copy(probe));
        COMPARE_NEAR(pattern.sum() / (36 * 36), 0.5, 0.03);
        // A material mixes the rims in linear light.
        for (int y = 0; y < 36; ++y) {
            for (int x = 0; x < 36; ++x)
                COMPARE_NEAR(pattern.at(x, y), expected.at(x, y),
                             expected.at(x, y) == 0 || expected.at(x, y) == 1 ? 0.03 : 0.3);
        }
    }

    void anObjectPatternFollowsTheLayer()
    {
        Scene scene(flatView("ShadowLayer { id: caster; contentVisible: false; DropShadow3D { id: shadow; color: "
                             "'red'; blur: 0; fill: HatchFill { space: PatternFill.Object } }"
                             + slab(0, 0, 80, 80) + "}"));
        const QImage before = scene.settled().copy(70, 50, 60, 60);
        scene.run("caster.x = 17; caster.y = -5");
        COMPARE_NEAR(difference(scene.frame().copy(87, 55, 60, 60), before), 0, 2);
        scene.run("shadow.fill = null");
        const QImage plain = scene.frame().copy(87, 55, 60, 60);
        COMPARE_COLOR(plain.pixel(30, 30), Qt::red, 0);
        QCOMPARE(difference(plain, before), 255);
    }

    void anOpaqueGradientEndsWhereABlurIsFivePercent()
    {
        Scene scene(flatView("ShadowLayer { contentVisible: false;" + slab(-150, 0, 300, 600)
                             + "DropShadow3D { color: 'transparent'; verticalOffset: 0; blur: 40; fill: GradientFill {"
                               "gradient: Gradient { GradientStop { position: 0; color: 'black' } } } } }"));
        const Plane dark = Plane::darkness(scene.settled());
        double width = 0;
        for (int x = 0; x < 200; ++x)
            width += dark.at(x, 75);
        // A Gaussian's tail holds 5 % from 1.645 sigma on.
        COMPARE_NEAR(width - 100, 1.645 * 20, 1.5);
    }

    void aFilledShadowIsClippedAndBlended()
    {
        Scene scene(flatView(slab(-50, 0, 100, 200, "materials: red") + R"(ShadowLayer { contentVisible: false
            ElevationShadow3D { elevation: 0; fill: HatchFill {} }
            DropShadow3D { clipToScene: true; blendMode: DropShadow3D.Add; fill: HalftoneFill { coverage: 1; color: 'blue' } })"
                             + slab(0, 0, 80, 80) + "}"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(90, 75), Qt::magenta, 1);
        COMPARE_COLOR(image.pixel(110, 75), Qt::white, 0);
    }
};

QTEST_MAIN(TestFilledShadows)
#include "tst_filledshadows.moc"
