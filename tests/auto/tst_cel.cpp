// What cel shading asks of a ToonMaterial: bands, rim, highlight, a threshold map, Multiply, and one shade under a
// CastShadow3D.
#include "materialscenes.h"
#include "reference.h"

#include <QRandomGenerator>
#include <QVector3D>
#include <QtMath>

namespace {

double edgeOf(double threshold, double feather, double x)
{
    const auto smooth = [](double from, double to, double value) {
        const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
        return t * t * (3 - 2 * t);
    };
    return smooth(0.01, 1, smooth(threshold, threshold + feather, x));
}

QVector3D linear(const QColor &color)
{
    return {float(decoded(color.redF())), float(decoded(color.greenF())), float(decoded(color.blueF()))};
}

QColor shown(const QVector3D &light)
{
    const auto channel = [&](int i) { return qRound(255 * encoded(std::min(light[i], 1.F))); };
    return {channel(0), channel(1), channel(2)};
}

QVector3D mixed(const QVector3D &from, const QVector3D &to, double share)
{
    return from + (to - from) * float(share);
}

QVector3D towards(double degrees)
{
    return {float(std::sin(qDegreesToRadians(degrees))), 0, float(std::cos(qDegreesToRadians(degrees)))};
}

// Whether a point is that far from any edge in a function of it.
template <typename Function>
bool isSameAround(QPointF point, double reach, const Function &value)
{
    const QList<QPointF> corners{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    return std::all_of(corners.begin(), corners.end(),
                       [&](QPointF by) { return value(point + reach * by) == value(point); });
}

// A ball with a radius of 60 px, under a brim.
QString head(const QString &material)
{
    return "DirectionalLight { id: sun; eulerRotation: Qt.vector3d(-45, -50, 0); CastShadow3D { id: shadow; softness: "
           "0 } }"
           "ToonMaterial { id: toon; feather: 0; "
        + material + R"( }
        Model { id: face; source: '#Sphere'; scale: Qt.vector3d(1.2, 1.2, 1.2); materials: toon }
        Model { id: brim; source: '#Cube'; y: 66; scale: Qt.vector3d(2.6, 0.02, 1.6); materials: toon })";
}

// Within the ball.
QList<QPoint> facePoints()
{
    QList<QPoint> points;
    for (int i = 0; i < 120 * 120; ++i) {
        if (const QPoint point(i % 120 - 60, i / 120 - 60); QPoint::dotProduct(point, point) < 57 * 57)
            points.append(point + QPoint(100, 75));
    }
    return points;
}

} // namespace

class TestCel : public QObject
{
    Q_OBJECT

private slots:
    void bandsMapAndMultiplyHoldEverywhere()
    {
        Scene scene(litView("DirectionalLight { id: sun } DirectionalLight { id: other; brightness: 0 }"
                            + wall("ToonMaterial { id: toon; thresholdMap: Texture { sourceItem: Rectangle { id: map;"
                                   "width: 8; height: 8 } } }")));
        scene.settled();
        QRandomGenerator random(14);
        for (int i = 0; i < 100; ++i) {
            const QColor base = QColor::fromRgb(random.generate());
            const QColor shadow = QColor::fromRgba(random.generate());
            const int bands = 1 + i % 8;
            const bool multiplies = i % 3 > 0;
            const int red = random.bounded(70, 256);
            const double feather = 0.05 + random.bounded(0.2);
            const double own = random.bounded(0.3);
            const std::array angles{random.bounded(130.0), -random.bounded(130.0)};
            const std::array energies{i % 2 == 0 ? 1.0 : 0.6, i % 2 == 0 ? 0.0 : 0.3};
            scene.run(QString("toon.baseColor = '%1'; toon.shadowColor = '%2'; toon.bands = %3; toon.shadeMode = %4;"
                              "map.color = '%5'; toon.feather = %6; toon.threshold = %7;")
                          .arg(base.name(), shadow.name(QColor::HexArgb))
                          .arg(bands)
                          .arg(int(multiplies))
                          .arg(QColor(red, 0, 99).name())
                          .arg(feather)
                          .arg(own)
                      + QString("sun.eulerRotation.y = %1; other.eulerRotation.y = %2; sun.brightness = %3;"
                                "other.brightness = %4")
                            .arg(angles[0])
                            .arg(angles[1])
                            .arg(energies[0])
                            .arg(energies[1]));

            const double threshold = own + 1 - 2 * red / 255.0;
            double light = 0;
            for (size_t j = 0; j < 2; ++j) {
                for (int k = 0; k < bands; ++k) {
                    light += energies.at(j) / bands
                        * edgeOf(threshold + k * (1 - threshold) / bands, feather, towards(angles.at(j)).z());
                }
            }
            const QVector3D shade =
                mixed(linear(base), linear(shadow) * (multiplies ? linear(base) : QVector3D(1, 1, 1)), shadow.alphaF());
            const double amount = 1 - std::min(light / energies[0], 1.0);
            // The item's picture is a frame late.
            scene.frame();
            COMPARE_COLOR(at(scene.frame(), 0, 0), shown(linear(base) * float(light) + shade * float(amount)), 3);
        }
    }

    void rimAndHighlightLieOnTheLitSide_data()
    {
        QTest::addColumn<QString>("lights");
        QTest::addColumn<QList<QVector3D>>("ways");
        QTest::newRow("a sun") << "DirectionalLight { eulerRotation.y: 70 }" << QList{towards(70)};
        QTest::newRow("a sun and a far lamp")
            << "DirectionalLight { eulerRotation.y: 70 } PointLight { y: 1e5; quadraticFade: 0 }"
            << QList{towards(70), QVector3D(0, 1, 0)};
    }
    void rimAndHighlightLieOnTheLitSide()
    {
        QFETCH(const QString, lights);
        QFETCH(const QList<QVector3D>, ways);
        Scene scene(
            litView(lights + R"(Model { source: '#Sphere'; scale: Qt.vector3d(1.4, 1.4, 1.4); materials: ToonMaterial {
            baseColor: 'black'; feather: 0; shadowColor: 'blue'; shadowFill: HatchFill { color: '#004080'; coverage: 1 }
            rimColor: '#80ff0000'; rimWidth: 0.5; highlightColor: '#40ff20'; highlightSize: 15 } })"));
        const QImage picture = scene.settled();
        keep(picture, QString("cel %1").arg(QTest::currentDataTag()));
        const auto expected = [&](QPointF point) {
            const QVector2D flat(point / 70);
            const QVector3D normal(flat, std::sqrt(1 - flat.lengthSquared()));
            bool lit = false;
            bool shines = false;
            for (const QVector3D &way : ways) {
                const float fromHalfway = QVector3D::dotProduct(normal, (way + QVector3D(0, 0, 1)).normalized());
                lit = lit || QVector3D::dotProduct(normal, way) > 0;
                shines = shines || fromHalfway > std::cos(qDegreesToRadians(15.0));
            }
            const QColor rim = shown(mixed({}, {1, 0, 0}, 128 / 255.0));
            return shines ? QColor("#40ff20") : !lit ? QColor("#004080") : normal.z() < 0.5 ? rim : QColor(Qt::black);
        };
        QHash<QRgb, int> counts;
        int between = 0;
        for (int i = 0; i < 140 * 140; ++i) {
            const QPoint pixel(i % 140 - 70, i / 140 - 70);
            const QPointF point(pixel.x() + 0.5, pixel.y() - 0.5);
            if (QLineF({}, point).length() > 67)
                continue;
            const QColor color = expected(point);
            const QColor drawn = at(picture, pixel.x(), pixel.y());
            if (isSameAround(point, 1.2, expected)) {
                COMPARE_COLOR(drawn, color, 1);
                ++counts[color.rgb()];
            } else if (drawn.blue() < 32 && drawn.red() + drawn.green() > 40 && drawn.red() + drawn.green() < 150) {
                ++between;
            }
        }
        QCOMPARE(counts.size(), 4);
        // The edges of the rim and of the highlight are antialiased.
        QVERIFY(between > 40);
    }

    void aCastShadowIsTheSameShade_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<QString>("environment");
        QTest::newRow("a colour") << "baseColor: '#f0c090'; shadowColor: '#80402080'; rimColor: 'white'"
                                  << "";
        QTest::newRow("a fill, multisampled") << "shadeMode: ToonMaterial.Multiply; shadowColor: 'pink'; shadowFill: "
                                                 "HalftoneFill { size: 5; space: HalftoneFill.Screen }"
                                              << "antialiasingMode: SceneEnvironment.MSAA";
        QTest::newRow("supersampled") << "shadowColor: 'navy'"
                                      << "antialiasingMode: SceneEnvironment.SSAA";
    }
    void aCastShadowIsTheSameShade()
    {
        QFETCH(const QString, material);
        QFETCH(const QString, environment);
        SKIP_IF_IT_DEFEATS_CONVENTIONS(environment);
        Scene scene(litView(head(material), environment));
        const QImage shaded = scene.settled();
        keep(shaded, QString("cel hat, %1").arg(QTest::currentDataTag()));
        scene.run("shadow.visible = false");
        const QImage open = scene.frame();
        scene.run("sun.brightness = 0");
        const QImage dark = scene.frame();

        // A point is lit if it faces the light, and its ray to that passes before the brim's underside.
        const QVector3D toLight = -scene.run("sun.forward").value<QVector3D>();
        const auto isLit = [&](QPointF pixel) {
            const QVector2D flat(float(pixel.x() - 99.5), float(74.5 - pixel.y()));
            const QVector3D point(flat, std::sqrt(std::max(3600 - flat.lengthSquared(), 0.F)));
            return QVector3D::dotProduct(point, toLight) > 0
                && (point + toLight * (65 - point.y()) / toLight.y()).z() > 80;
        };
        int covered = 0;
        for (const QPoint pixel : facePoints()) {
            if (!isSameAround(pixel, 2, isLit))
                continue;
            COMPARE_COLOR(shaded.pixel(pixel), (isLit(pixel) ? open : dark).pixel(pixel), 2);
            covered += int(!isLit(pixel) && open.pixel(pixel) != dark.pixel(pixel));
        }
        QVERIFY(covered > 1000);
    }

    void aCastShadowsEdgeIsClean()
    {
        // The slab's edge throws a line through the view's middle.
        Scene scene(litView("DirectionalLight { eulerRotation.y: -45; CastShadow3D { softness: 0 } }"
                            + wall("ToonMaterial { id: toon; shadowColor: 'black' }")
                            + "Node { id: turned; x: -200; z: 200;" + slab(0, 50, 160, 100, "materials: toon") + "}"));
        scene.settled();
        for (const int angle : {7, 20, 45}) {
            scene.run(QString("turned.eulerRotation.z = %1").arg(angle));
            const QImage picture = scene.frame();
            for (int x = -25; x < 25; ++x) {
                double lit = 0;
                for (int y = -35; y < 35; ++y)
                    lit += decoded(at(picture, x, y + 1).redF());
                COMPARE_NEAR(lit - 35, (x + 0.5) * std::tan(qDegreesToRadians(angle)), 0.6);
            }
        }
    }

    void aCastShadowBlocksOnlyItsOwnLight()
    {
        // A slab shades the wall's middle from either side.
        Scene scene(litView(R"(DirectionalLight { id: sun; color: 'red'; eulerRotation.y: -45 }
            PointLight { id: lamp; color: 'lime'; x: 120; z: 120; quadraticFade: 0 }
            CastShadow3D { id: shadow; softness: 0; light: sun; color: 'yellow' })"
                            + wall("ToonMaterial { id: toon; shadowColor: 'black'; castShadowColor: 'blue' }")
                            + slab(-60, 0, 30, 30, "z: 60; materials: toon")
                            + slab(60, 0, 30, 30, "z: 60; materials: toon")
                            + slab(0, 8, 6, 6, "id: tile; z: 3; castsShadows: false; materials: toon")));
        const auto middle = [&] { return at(scene.frame(), 0, -5); };
        scene.settled();
        COMPARE_COLOR(middle(), Qt::green, 1);
        scene.run("shadow.light = lamp");
        COMPARE_COLOR(middle(), Qt::red, 1);
        scene.run("sun.visible = false");
        COMPARE_COLOR(middle(), Qt::blue, 1);
        scene.run("shadow.opacity = 0.5");
        COMPARE_COLOR(middle(), shown({0, 0.5, 0.5}), 2);

        // Models that share a material need not all catch it.
        scene.run("shadow.opacity = 1; tile.receivesShadows = false");
        COMPARE_COLOR(middle(), Qt::blue, 1);
        COMPARE_COLOR(at(scene.frame(), 0, 8), Qt::green, 1);
        scene.run("tile.receivesShadows = true; shadow.receivers = [tile]");
        COMPARE_COLOR(middle(), Qt::green, 1);
        COMPARE_COLOR(at(scene.frame(), 0, 8), Qt::blue, 1);
        delete scene.object("shadow");
        COMPARE_COLOR(at(scene.frame(), 0, 8), Qt::green, 1);
    }

    void eachCasterMayHaveAShadowOfItsOwn()
    {
        Scene scene(litView("DirectionalLight { eulerRotation.x: -45 }" + wall("ToonMaterial { shadowColor: 'blue' }")
                            + "Repeater3D { id: row; model: 5;"
                            + slab(0, 40, 20, 20,
                                   "x: 30 * index - 60; z: 40; materials: PrincipledMaterial {}"
                                   "CastShadow3D { softness: 0; color: 'red' }")
                                  .replace("x: 0;", "")
                            + "}"));
        const QImage picture = scene.settled();
        for (int i = 0; i < 5; ++i)
            COMPARE_COLOR(at(picture, 30 * i - 60, 0), Qt::blue, 1);
        scene.run("row.model = 1");
        COMPARE_COLOR(at(scene.settled(), -60, 0), Qt::blue, 1);
        COMPARE_COLOR(at(scene.frame(), -30, 0), Qt::white, 1);
    }

    void aWhiteMapStaysLitOnTheFarSide()
    {
        Scene scene(litView(
            head("shadowColor: 'blue'; thresholdMap: Texture { sourceItem: Rectangle { width: 4; height: 4 } }")));
        const QImage picture = scene.settled();
        COMPARE_COLOR(at(picture, 40, -35), Qt::white, 1);
        COMPARE_COLOR(at(picture, -15, 40), Qt::blue, 1);
    }
};

QTEST_MAIN(TestCel)
#include "tst_cel.moc"
