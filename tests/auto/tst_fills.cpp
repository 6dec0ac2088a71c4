#include "materialscenes.h"

#include <QSignalSpy>

namespace {

// How much black ink a white picture has, in linear light.
struct Tone
{
    explicit Tone(const QImage &image)
    {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double ink = 1 - decoded(image.pixelColor(x, y).greenF());
                mean += ink / (image.width() * image.height());
                least = std::min(least, ink);
                most = std::max(most, ink);
            }
        }
    }

    double mean = 0;
    double least = 1;
    double most = 0;
};

// Lights filledWall so that the shade's amount is one half: m = 0.5 where t = 0.505.
const char *const halfLight = "toon.feather = 1; sun.visible = true; sun.eulerRotation.y = 59.78";

QString litWall(const QString &fill)
{
    return litView("DirectionalLight { id: sun; visible: false }" + filledWall(fill));
}

} // namespace

// The built-in fills.
class TestFills : public QObject
{
    Q_OBJECT

private slots:
    void theInkedShareIsTheCoverage_data()
    {
        QTest::addColumn<QString>("fill");
        QTest::newRow("halftone") << "HalftoneFill { id: fill }";
        QTest::newRow("hatch") << "HatchFill { id: fill }";
        QTest::newRow("crossed") << "HatchFill { id: fill; crossed: true; space: PatternFill.World }";
    }

    void theInkedShareIsTheCoverage()
    {
        QFETCH(QString, fill);
        Scene scene(litWall(fill));
        for (const double size : {3.3, 6.0, 12.0}) {
            for (const double coverage : {0.0, 0.02, 0.2, 0.5, 0.78, 0.85, 0.95, 1.0}) {
                scene.run(QStringLiteral("fill.size = %1; fill.coverage = %2").arg(size).arg(coverage));
                COMPARE_NEAR(Tone(scene.frame()).mean, coverage, coverage == 0 || coverage == 1 ? 0.001 : 0.03);
            }
        }
        // In half the shadow the marks shrink, and stay black.
        scene.run(QStringLiteral("fill.coverage = 0.6;") + halfLight);
        const Tone half(scene.settled());
        COMPARE_NEAR(half.mean, 0.3, 0.03);
        QCOMPARE(half.most, 1);
    }

    void aSmallPatternIsItsMeanTone_data()
    {
        QTest::addColumn<QString>("fill");
        QTest::newRow("halftone") << "HalftoneFill { id: fill; size: 10 }";
        QTest::newRow("hatch") << "HatchFill { id: fill; size: 10; crossed: true }";
        QTest::newRow("texture") << "TextureFill { id: fill; size: 50; color: 'black';"
                                    "texture: Texture { source: 'fills/half-clear.png' } }";
        QTest::newRow("item") << "TextureFill { id: fill; size: 50; texture: Texture { sourceItem: Item {"
                                 "width: 32; height: 32; Rectangle { width: 8; height: 32; color: 'black' } } } }";
        QTest::newRow("volume") << "VolumeFill { id: fill; size: 25 }";
    }

    void aSmallPatternIsItsMeanTone()
    {
        QFETCH(QString, fill);
        Scene scene(litWall(fill));
        const Tone large(scene.settled());
        QVERIFY(large.most - large.least > 0.7);
        for (const double size : {0.97, 0.31}) {
            scene.run(QStringLiteral("fill.size = %1").arg(size));
            const Tone small(scene.frame());
            COMPARE_NEAR(small.least, large.mean, 0.03);
            COMPARE_NEAR(small.most, large.mean, 0.03);
        }
    }

    void linesRunClockwiseAndMoveWithTheOffset()
    {
        Scene scene(litWall("HatchFill { id: fill; size: 20; angle: 45; color: '#d02040' }"));
        QImage image = scene.settled();
        for (int i = -40; i < 40; ++i) { // down and to the right
            COMPARE_COLOR(at(image, i, -i), Qt::white, 1);
            COMPARE_COLOR(at(image, i, -i - 14), "#d02040", 1);
        }
        scene.run("fill.offset = Qt.vector3d(3, 8, 0)");
        COMPARE_NEAR(difference(scene.frame().copy(3, 8, 100, 100), image.copy(0, 0, 100, 100)), 0, 2);
    }

    void onlyObjectSpaceFollowsTheModel()
    {
        Scene scene(litWall("HalftoneFill { id: fill; size: 20 }"));
        for (const QString space : {"Object", "World", "Screen"}) {
            scene.run("wall.x = 0; eye.x = 0; fill.space = PatternFill." + space);
            const QImage still = scene.frame().copy(20, 0, 100, 100);
            scene.run("wall.x = 7; eye.x = 3");
            const int shift = space == "Object" ? 4 : space == "World" ? -3 : 0;
            COMPARE_NEAR(difference(scene.frame().copy(20 + shift, 0, 100, 100), still), 0, 3);
        }
    }

    void aTextureIsUprightOnEverySide()
    {
        Scene scene(litView("Model { id: cube; source: '#Cube'; materials: ToonMaterial { shadowFill: TextureFill {"
                            "id: fill; size: 40; texture: Texture { source: 'fills/quarters.png' } } } }"));
        for (const char *turn : {"0, 0, 0", "0, 90, 0", "0, 180, 0", "0, -90, 0", "90, 0, 0", "-90, 0, 0"}) {
            scene.run(QStringLiteral("cube.eulerRotation = Qt.vector3d(%1)").arg(turn));
            const QImage image = scene.settled();
            COMPARE_COLOR(at(image, 10, -10), Qt::red, 1);
            COMPARE_COLOR(at(image, 30, -10), Qt::green, 1);
            COMPARE_COLOR(at(image, 10, -30), Qt::blue, 1);
        }
        scene.run("fill.color = '#804020'");
        COMPARE_COLOR(at(scene.frame(), 30, -30), "#804000", 1);
    }

    void aVolumesAlphaIsTheInkOnTheRay_data()
    {
        QTest::addColumn<QString>("texture");
        QTest::addColumn<double>("perCell");
        // One slice in four has a red of 0.2.
        QTest::newRow("row") << "Texture { source: 'fills/strip.png' }" << 0.05;
        QTest::newRow("column") << "Texture { source: 'fills/column.png' }" << 0.05;
        QTest::newRow("spheres") << "null" << 0.5;
    }

    void aVolumesAlphaIsTheInkOnTheRay()
    {
        QFETCH(QString, texture);
        QFETCH(double, perCell);
        Scene scene(litWall("VolumeFill { id: fill; size: 100; texture: " + texture + " }"));
        for (const auto &[depth, density] : {std::pair(1, 1.0), {4, 0.3}, {7, 2.0}, {7, 9.0}, {0, 1.0}}) {
            scene.run(QStringLiteral("fill.depth = %1; fill.density = %2").arg(depth).arg(density));
            COMPARE_NEAR(1 - decoded(at(scene.frame(), 50, 50).redF()), std::min(perCell * depth * density, 0.9),
                         0.015);
        }
    }

    void aVolumeHasParallax()
    {
        // Seen from 45° to the right, the sphere half a cell under (50, 50) is behind (100, 50) on the wall.
        Scene scene(litWall("VolumeFill { size: 100; depth: 1.2 }"));
        scene.run("eye.position = Qt.vector3d(400, 50, 300); eye.eulerRotation.y = 45");
        const QImage image = scene.settled();
        COMPARE_NEAR(1 - decoded(at(image, 0, 0).redF()), 0.5, 0.015);
        COMPARE_COLOR(at(image, -35, 0), Qt::white, 1);
    }

    void aGradientRunsFromTheDeepestShadowToItsRim()
    {
        Scene scene(litWall("GradientFill { gradient: Gradient { GradientStop { position: 1; color: '#0000c8' }"
                            "GradientStop { id: deepest; position: 0; color: '#d02040' }"
                            "GradientStop { id: before; position: 0.4; color: 'lime' }"
                            "GradientStop { id: after; position: 0.4; color: '#c80000' } } }"));
        COMPARE_COLOR(at(scene.settled(), 0, 0), "#d02040", 1);
        scene.run("deepest.color = 'lime'");
        COMPARE_COLOR(at(scene.frame(), 0, 0), Qt::green, 1);
        scene.run(halfLight);
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor(167, 0, 33), 2);
        scene.run("before.position = after.position = 0.52");
        COMPARE_COLOR(at(scene.frame(), 0, 0), Qt::green, 1);
        scene.run("sun.eulerRotation.y = 0");
        COMPARE_COLOR(at(scene.frame(), 0, 0), Qt::white, 1);
    }

    void everyFillShowsAsItComes_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("change");
        const QString pattern = "fill.size = 31; fill.color = 'red'; fill.space = PatternFill.World;";
        QTest::newRow("halftone") << "HalftoneFill" << pattern + "fill.angle = 3; fill.coverage = 0.2";
        QTest::newRow("hatch") << "HatchFill" << pattern + "fill.crossed = true";
        QTest::newRow("texture") << "TextureFill" << pattern + "fill.texture = strip";
        QTest::newRow("volume") << "VolumeFill" << pattern + "fill.texture = strip; fill.steps = 9";
        QTest::newRow("gradient") << "GradientFill"
                                  << "fill.gradient = red";
    }

    void everyFillShowsAsItComes()
    {
        QFETCH(QString, type);
        QFETCH(QString, change);
        Scene scene(litWall(type
                            + "{ id: fill; Texture { id: strip; source: 'fills/strip.png' }"
                              "Gradient { id: red; GradientStop { position: 0; color: 'red' } } }"));
        const QImage before = scene.settled();
        QVERIFY(Tone(before).mean > 0.05);

        // And a change needs no new shader.
        const QSignalSpy recompiled(scene.object("toon"), SIGNAL(fragmentShaderChanged()));
        scene.run(change);
        QVERIFY(difference(scene.settled(), before) > 50);
        QCOMPARE(recompiled.size(), 0);
    }
};

QTEST_MAIN(TestFills)
#include "tst_fills.moc"
