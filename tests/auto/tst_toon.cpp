#include "materialscenes.h"

#include <QRandomGenerator>
#include <QtMath>

namespace {

double smoothstep(double from, double to, double x)
{
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

struct Toon
{
    QColor base = Qt::white;
    QColor shadow = Qt::red;
    QColor light = Qt::white;
    double threshold = 0;
    double feather = 0.1;
    double coreShadow = 0;

    // The manual's formula.
    QColor at(double x) const
    {
        const double t = x > 0 ? smoothstep(threshold, threshold + feather, x) : 0;
        const double m = smoothstep(0.01, 1, t);
        const auto channel = [&](float (QColor::*part)() const) {
            const double a = decoded((base.*part)());
            const double s = a + (decoded((shadow.*part)()) - a) * shadow.alphaF();
            return qRound(255 * encoded((1 - m) * s + m * (1 + (t - 1) * coreShadow) * a * decoded((light.*part)())));
        };
        return {channel(&QColor::redF), channel(&QColor::greenF), channel(&QColor::blueF)};
    }
};

QString turnSun(double x)
{
    return QStringLiteral("sun.eulerRotation.y = %1").arg(qRadiansToDegrees(std::acos(x)));
}

// A block between the lights and the wall, whose shadow from any of castingLights covers (30, 0) and misses (30, 60).
const char *const block = "Model { id: block; source: '#Cube'; x: -30; z: 60; scale: Qt.vector3d(0.3, 0.3, 0.3);"
                          "materials: PrincipledMaterial {} }\n";

} // namespace

// ToonMaterial's light and shade.
class TestToon : public QObject
{
    Q_OBJECT

    static void addCastingLights()
    {
        QTest::addColumn<QString>("light");
        const QString lamp = "x: -210; z: 240; eulerRotation.y: -45; quadraticFade: 0; ";
        QTest::newRow("directional") << "DirectionalLight { eulerRotation.y: -45; castsShadow: true; %1 }";
        QTest::newRow("point") << "PointLight { " + lamp + "castsShadow: true; %1 }";
        QTest::newRow("spot") << "SpotLight { " + lamp + "coneAngle: 80; innerConeAngle: 70; castsShadow: true; %1 }";
    }

private slots:
    void theManualsValues()
    {
        Scene scene(litView("DirectionalLight { id: sun }"
                            + wall("ToonMaterial { baseColor: '#bcbcbc'; shadowColor: 'red'; feather: 0.5;"
                                   "coreShadow: 1 }")));
        const std::pair<double, QColor> values[] = {{0.9, {188, 188, 188}},   {0.5, {188, 188, 188}},
                                                    {0.375, {181, 168, 168}}, {0.25, {208, 98, 98}},
                                                    {0.125, {249, 15, 15}},   {0, {255, 0, 0}}};
        for (const auto &[x, color] : values) {
            scene.run(turnSun(x));
            COMPARE_COLOR(at(scene.frame(), 0, 0), color, 1);
        }
    }

    void theFormulaHoldsEverywhere()
    {
        Scene scene(litView("DirectionalLight { id: sun }" + wall("ToonMaterial { id: toon }")));
        QRandomGenerator random(4);
        for (int i = 0; i < 150; ++i) {
            Toon toon;
            toon.base = QColor::fromRgb(random.generate());
            toon.shadow = QColor::fromRgba(random.generate() | (i % 2 ? 0xff000000 : 0));
            toon.light = QColor::fromRgb(random.generate() | 0x404040);
            toon.threshold = random.bounded(0.8) - 0.2;
            toon.feather = 0.02 + random.bounded(0.8);
            toon.coreShadow = random.bounded(1.0);
            const double x = std::clamp(toon.threshold + toon.feather * (random.bounded(1.4) - 0.2), -1.0, 1.0);
            scene.run(QStringLiteral("toon.baseColor = '%1'; toon.shadowColor = '%2'; sun.color = '%3';"
                                     "toon.threshold = %4; toon.feather = %5; toon.coreShadow = %6; %7")
                          .arg(toon.base.name(), toon.shadow.name(QColor::HexArgb), toon.light.name())
                          .arg(toon.threshold)
                          .arg(toon.feather)
                          .arg(toon.coreShadow)
                          .arg(turnSun(x)));
            COMPARE_COLOR(at(scene.frame(), 0, 0), toon.at(x), 3);
        }
    }

    void theShadeIsExact_data()
    {
        QTest::addColumn<QString>("lights");
        QTest::addColumn<QString>("environment");
        const QString sun = "DirectionalLight { eulerRotation.y: 150; ambientColor: 'white'; brightness: 3 }";
        const QString lamps = "PointLight { z: -50; color: 'blue' } SpotLight { z: -50; eulerRotation.y: 180 }"
                              "SpotLight { z: 50; eulerRotation.y: 180 }";
        QTest::newRow("no light") << QString() << QString();
        QTest::newRow("one") << sun << QString();
        QTest::newRow("lamps") << lamps << QString();
        QTest::newRow("all") << sun + sun + lamps << QString();
        QTest::newRow("switched off") << "DirectionalLight { brightness: 0 }" << QString();
        QTest::newRow("light probe") << sun << "lightProbe: Texture { source: 'data/sky.ktx' }";
        QTest::newRow("ambient occlusion") << sun << "aoStrength: 100; aoDistance: 50";
        QTest::newRow("depth prepass") << sun << "depthPrePassEnabled: true";
        for (const char *mode : {"None", "Aces", "HejlDawson", "Filmic"})
            QTest::newRow(mode) << sun << QStringLiteral("tonemapMode: SceneEnvironment.TonemapMode") + mode;
    }

    void theShadeIsExact()
    {
        QFETCH(QString, lights);
        QFETCH(QString, environment);
        Scene scene(litView(lights + wall("ToonMaterial { id: toon }"), environment));
        for (const char *base : {"white", "black"}) {
            for (const char *shade : {"#d02040", "#000000", "#ffffff", "#03070c", "#1e80fa"}) {
                scene.run(QStringLiteral("toon.baseColor = '%1'; toon.shadowColor = '%2'").arg(base, shade));
                COMPARE_COLOR(at(scene.frame(), 0, 0), shade, 1);
            }
        }
    }

    void effectsDoNotBrightenTheShade()
    {
        Scene scene(litView(wall("ToonMaterial { shadowColor: '#d06040' }"),
                            "effects: Effect { passes: Pass { shaders: Shader { stage: Shader.Fragment;"
                            "shader: 'fills/copy.frag' } } }"));
        COMPARE_COLOR(at(scene.settled(), 0, 0), "#d06040", 3);
    }

    void aDimLightLiftsLittleOfTheShade()
    {
        Scene scene(litView("DirectionalLight { eulerRotation.y: 180 } DirectionalLight { brightness: 0.25 }"
                            + wall("ToonMaterial { baseColor: 'blue'; shadowColor: 'red' }")));
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor::fromRgbF(encoded(0.75), 0, encoded(0.25)), 1);
    }

    void aPointLightMakesARoundPool()
    {
        Scene scene(litView("PointLight { z: 30; quadraticFade: 0 }"
                            + wall("ToonMaterial { shadowColor: '#d02040'; threshold: 0.6; feather: 0 }")));
        const QImage image = scene.settled();
        for (int degrees = 0; degrees < 360; degrees += 15) { // N·L is 0.6 at a radius of 40
            const QPointF way(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)));
            COMPARE_COLOR(at(image, qRound(way.x() * 37), qRound(way.y() * 37)), Qt::white, 1);
            COMPARE_COLOR(at(image, qRound(way.x() * 43), qRound(way.y() * 43)), "#d02040", 1);
        }
    }

    void attenuationIsPartOfTheStep()
    {
        Scene scene(litView("PointLight { z: 200; constantFade: 4; quadraticFade: 0 }"
                            + wall("ToonMaterial { shadowColor: 'red'; feather: 0.5 }")));
        Toon toon;
        toon.feather = 0.5;
        COMPARE_COLOR(at(scene.settled(), 0, 0), toon.at(0.25), 2);
    }

    void shadowMapsGiveTheFullShade_data() { addCastingLights(); }
    void shadowMapsGiveTheFullShade()
    {
        QFETCH(QString, light);
        Scene scene(litView(light.arg(QString()) + block + wall("ToonMaterial { id: toon; shadowColor: '#d02040' }")
                            + "Model { source: '#Rectangle'; x: 70; y: -50; z: 20; scale: Qt.vector3d(0.3, 0.3, 1);"
                              "eulerRotation.y: 60; materials: toon }"));
        QImage image = scene.settled();
        keep(image, QStringLiteral("toon-cast-") + QTest::currentDataTag());
        COMPARE_COLOR(at(image, 30, 0), "#d02040", 1);
        COMPARE_COLOR(at(image, 30, 60), Qt::white, 1);

        scene.run("toon.castShadowColor = '#2040d0'");
        image = scene.settled();
        COMPARE_COLOR(at(image, 30, 0), "#2040d0", 1);
        COMPARE_COLOR(at(image, 70, -50), "#d02040", 1);
    }

    void aHardEdgeIsAntialiased()
    {
        Scene scene(litView("DirectionalLight { eulerRotation: Qt.vector3d(-10, -90, 0) }"
                            "Model { source: '#Sphere'; scale: Qt.vector3d(1.4, 1.4, 1.4);"
                            "materials: ToonMaterial { shadowColor: 'black'; feather: 0 } }"));
        const QImage image = scene.settled();
        // The edge is the line x = y tan 10°. A row's light, summed, finds it to a fraction of a pixel.
        for (int y = -30; y <= 30; ++y) {
            double lit = 0;
            int partial = 0;
            for (int x = -15; x < 15; ++x) {
                const QColor color = at(image, x, y);
                lit += decoded(color.redF());
                partial += color.red() > 2 && color.red() < 253;
            }
            COMPARE_NEAR(lit - 15, (y - 0.5) * std::tan(qDegreesToRadians(10.0)), 0.25);
            QVERIFY(partial <= 2);
        }
    }

    void aHardEdgeHasNoGrainUnderAFilteredMap_data() { addCastingLights(); }
    void aHardEdgeHasNoGrainUnderAFilteredMap()
    {
        QFETCH(QString, light);
        const QString filter =
            runsQt(8) ? "softShadowQuality: Light.PCF16; pcfFactor: 4; shadowBias: 15" : "shadowFilter: 10";
        Scene scene(litView(light.arg("shadowMapQuality: Light.ShadowMapQualityHigh; " + filter) + block
                            + wall("ToonMaterial { shadowColor: 'black'; feather: 0 }")));
        scene.run("block.eulerRotation.x = 20");
        const QImage image = scene.settled();
        keep(image, QStringLiteral("toon-filtered-") + QTest::currentDataTag());
        // From inside the shadow upwards, each column goes from dark to light once, and within two pixels.
        for (int x = 20; x < 40; ++x) {
            QCOMPARE(at(image, x, 0).red(), 0);
            QCOMPARE(at(image, x, 70).red(), 255);
            int partial = 0;
            for (int y = 1; y <= 70; ++y) {
                QVERIFY(at(image, x, y).red() >= at(image, x, y - 1).red());
                partial += at(image, x, y).red() > 2 && at(image, x, y).red() < 253;
            }
            QVERIFY2(partial <= 2, qPrintable(QString::number(partial)));
        }
    }

    void valuesOutOfRangeAreClamped()
    {
        expectWarning(1, "coreShadow is 7");
        expectWarning(1, "feather is not a number");
        Scene scene(litView("DirectionalLight { id: sun }"
                            + wall("ToonMaterial { id: toon; shadowColor: 'red'; coreShadow: 7; feather: NaN }")));
        scene.run(turnSun(0.06));
        Toon toon;
        toon.coreShadow = 1;
        COMPARE_COLOR(at(scene.settled(), 0, 0), toon.at(0.06), 2);
        QCOMPARE(scene.run("toon.coreShadow").toInt(), 7);
    }
};

QTEST_MAIN(TestToon)
#include "tst_toon.moc"
