#include "reference.h"
#include "scene.h"

#include <QtMath>

namespace {

const QString msaa = "antialiasingMode: SceneEnvironment.MSAA";

// Only the shadow, which has the id `shadow`, in black on white.
QString alone(const QString &type, const QString &values, const QString &content, const QString &environment = {})
{
    return flatView(
        QString("ShadowLayer { id: caster; contentVisible: false; %1 { id: shadow; color: 'black'; %2 } %3 }")
            .arg(type, values, content),
        environment);
}

// A rectangle in px, blurred.
Plane blurredRect(QSize size, const QRectF &rect, double sigma)
{
    return {size, [&](int x, int y) {
                return gaussianShare(rect.left() - x - 0.5, rect.right() - x - 0.5, sigma)
                    * gaussianShare(rect.top() - y - 0.5, rect.bottom() - y - 0.5, sigma);
            }};
}

QPointF along(double degrees)
{
    return {std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
}

} // namespace

class TestShadows : public QObject
{
    Q_OBJECT

private slots:
    void blurIsAGaussian()
    {
        Scene scene(alone("DropShadow3D", "verticalOffset: 0", slab(0, 0, 100, 100, "id: box; materials: black")));
        scene.settled();
        double worst = 0;
        for (const double blur :
             {1.0, 1.5, 2.0, 3.0, 4.0, 7.0, 9.9, 10.0, 14.0, 19.9, 20.0, 33.0, 40.0, 79.0, 80.0, 160.0, 321.0, 512.0}) {
            // A square of about 2σ bends most, and a large one has the steepest edge.
            for (const int half : {int(std::ceil(blur / 2)), 30, 700}) {
                const int shift = half == 700 ? 703 : 3;
                scene.run(QString("shadow.blur = %1; box.scale = Qt.vector3d(%2 / 50, %2 / 50, 1); box.x = %3")
                              .arg(blur)
                              .arg(half)
                              .arg(shift));
                const double apart = difference(
                    Plane::darkness(scene.frame()),
                    blurredRect({200, 150}, QRectF(100 + shift - half, 75 - half, 2 * half, 2 * half), blur / 2));
                QVERIFY2(apart <= 5, qPrintable(QString("blur %1, half %2: %3").arg(blur).arg(half).arg(apart)));
                worst = std::max(worst, apart);
            }
        }
        qInfo("largest difference %.1f", worst);
    }

    void movingStripesDoNotShimmer()
    {
        Scene scene(alone(
            "DropShadow3D", "verticalOffset: 0; blur: 20",
            "Repeater3D { id: stripes; model: 60; property int period: 4;"
                + slab(0, 0, 2, 900,
                       "required property int index; materials: black; pivot.x: (index - 30) * stripes.period * 50")
                + "}"));
        scene.settled();
        for (const int period : {4, 5, 7, 9}) {
            for (int shift = 0; shift < 4; ++shift) {
                scene.run(QString("stripes.period = %1; caster.x = %2").arg(period).arg(shift));
                const Plane shadow = Plane::darkness(scene.frame());
                for (int x = 70; x < 130; ++x)
                    COMPARE_NEAR(shadow.at(x, 75), 2.0 / period, 3 / 255.0);
            }
        }
    }

    void spreadGrowsByADisc()
    {
        Scene scene(alone("DropShadow3D", "verticalOffset: 0; blur: 0", slab(0, 0, 20, 20)), {120, 120});
        scene.settled();
        for (const double spread : {0.5, 1.0, 1.5, 2.5, 4.0, 9.3, 25.0, 70.0, 256.0}) {
            for (const double angle : {0.0, 10.0, 22.0, 45.0, 71.0, 90.0}) {
                // The view looks at the place where the edge should be, out from the square's corner.
                const QPointF away = along(angle);
                const QPointF start(angle < 90 ? 10 : 0, angle > 0 ? 10 : 0);
                const QPoint eye = (start + away * spread).toPoint();
                scene.run(
                    QString("shadow.spread = %1; camera.x = %2; camera.y = -%3").arg(spread).arg(eye.x()).arg(eye.y()));
                const Plane shadow = Plane::darkness(scene.frame());
                const QPointF edge = QPointF(60, 60) + start + away * spread - eye;
                const auto crossing = [&](double level) {
                    return shadow.crossing(edge - away * 5, edge + away * 5, level) - 5;
                };
                QVERIFY2(std::abs(crossing(0.5)) <= 0.5,
                         qPrintable(QString("spread %1 at %2: %3").arg(spread).arg(angle).arg(crossing(0.5))));
                QVERIFY(crossing(0.1) - crossing(0.9) >= 0.75);
                COMPARE_NEAR(crossing(0.1) - crossing(0.9), 0, 3);
            }
        }
    }

    void spreadShrinksByADisc()
    {
        Scene scene(
            alone("DropShadow3D", "verticalOffset: 0; blur: 0", slab(-200, 0, 400, 800) + slab(0, -200, 800, 400)));
        scene.settled();
        for (const double spread : {1.0, 3.5, 20.0, 60.0}) {
            scene.run(QString("shadow.spread = -%1").arg(spread));
            const Plane shadow = Plane::darkness(scene.frame());
            COMPARE_NEAR(shadow.crossing({100.5, 20}, {20, 20}) - 0.5, spread, 0.5);
            for (const double angle : {100.0, 135.0, 160.0})
                COMPARE_NEAR(shadow.crossing(QPointF(100, 75) - along(angle), QPointF(100, 75) + along(angle) * 70) - 1,
                             spread, 0.5);
        }
    }

    void spreadKeepsTranslucencyAndSinglePixels()
    {
        Scene scene(alone("DropShadow3D", "verticalOffset: 0; blur: 0; spread: 30",
                          slab(-50, 0, 20, 20, "opacity: 0.5; materials: black") + slab(50.5, 0.5, 1, 1)));
        const Plane shadow = Plane::darkness(scene.settled());
        for (int y = -28; y <= 28; ++y) {
            for (int x = -28; x <= 28; ++x) {
                COMPARE_NEAR(shadow.at(50 + x, 75 + y), 0.5, 2 / 255.0);
                if (std::hypot(x, y) < 28)
                    COMPARE_NEAR(shadow.at(150 + x, 74 + y), 1, 0.05);
            }
        }
    }

    void aShadowIsWholeAtTheEdges_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("content");
        const QString corner = slab(-130, 100, 40, 40);
        QTest::newRow("crisp") << "DropShadow3D"
                               << "horizontalOffset: 60; verticalOffset: 50; blur: 0" << corner;
        QTest::newRow("soft") << "DropShadow3D"
                              << "horizontalOffset: 10; verticalOffset: 5; blur: 30; spread: 14" << corner;
        QTest::newRow("far") << "DropShadow3D"
                             << "horizontalOffset: -2048; blur: 8" << slab(2048, 0, 40, 40);
        QTest::newRow("shrunk") << "DropShadow3D"
                                << "blur: 0; spread: -20" << slab(-100, 75, 100, 100);
        QTest::newRow("inner") << "InnerShadow3D"
                               << "blur: 20; horizontalOffset: 12; verticalOffset: 12" << slab(-100, 75, 120, 120);
        QTest::newRow("long") << "LongShadow3D"
                              << "length: 120; angle: 45; fade: 0.5" << corner;
        QTest::newRow("elevation") << "ElevationShadow3D"
                                   << "elevation: 5" << slab(0, 96, 60, 40);
    }
    void aShadowIsWholeAtTheEdges()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, values);
        QFETCH(const QString, content);
        const QImage small = Scene(alone(type, values, content)).settled();
        const QImage large = Scene(alone(type, values, content), {456, 406}).settled();
        QVERIFY(Plane::darkness(small).sum() > 50);
        COMPARE_NEAR(difference(small, large.copy(128, 128, 200, 150)), 0, 2);
    }

    void sceneUnitsShrinkWithDistance()
    {
        Scene scene(
            alone("DropShadow3D",
                  "units: DropShadow3D.SceneUnits; horizontalOffset: 80; verticalOffset: 0; blur: 16; spread: 8",
                  slab(0, 0, 40, 900))
                .replace("OrthographicCamera { id: camera; z: 500 }", "PerspectiveCamera { z: 150; fieldOfView: 90 }"));
        for (const double scale : {0.5, 0.25}) {
            scene.run(QString("caster.z = %1").arg(150 - 75 / scale));
            const Plane shadow = Plane::darkness(scene.settled());
            for (int x = 100; x < 180; ++x)
                COMPARE_NEAR(shadow.at(x, 75),
                             gaussianShare(100 + 52 * scale - x - 0.5, 100 + 108 * scale - x - 0.5, 8 * scale),
                             5 / 255.0);
        }
    }

    void aShadowCanStayOutFromUnderGlass()
    {
        Scene scene(flatView("ShadowLayer { DropShadow3D { id: shadow; color: 'black'; horizontalOffset: 20; "
                             "verticalOffset: 0; blur: 0 }"
                             + slab(0, 0, 60, 60, "opacity: 0.5; materials: white") + "}"));
        COMPARE_COLOR(scene.settled().pixel(110, 75), QColor(191, 191, 191), 2);
        scene.run("shadow.showBehindContent = false");
        const QImage image = scene.frame();
        COMPARE_COLOR(image.pixel(129, 75), Qt::white, 1);
        COMPARE_COLOR(image.pixel(130, 75), QColor(127, 127, 127), 2);
    }

    void blendModesFollowTheirFormulas()
    {
        Scene scene("Rectangle { color: '#4080c0';"
                    + flatView("anchors.fill: parent; ShadowLayer { contentVisible: false; DropShadow3D { id: shadow; "
                               "color: '#c0a06020' }"
                               + slab(0, 0, 60, 60) + "}")
                    + "}");
        scene.settled();
        const std::array<std::pair<const char *, std::function<double(double, double)>>, 4> modes{{
            {"Normal", [](double, double top) { return top; }},
            {"Multiply", [](double below, double top) { return below * top; }},
            {"Screen", [](double below, double top) { return below + top - below * top; }},
            {"Add", [](double below, double top) { return below + top; }},
        }};
        for (const auto &mode : modes) {
            const auto channel = [&](int below, int top) {
                return qRound(below + 0xc0 * (mode.second(below / 255.0, top / 255.0) - below / 255.0));
            };
            scene.run(QString("shadow.blendMode = DropShadow3D.") + mode.first);
            COMPARE_COLOR(scene.frame().pixel(100, 75),
                          QColor(channel(0x40, 0xa0), channel(0x80, 0x60), channel(0xc0, 0x20)), 2);
        }
    }

    void aGlowHasNoDarkFringe()
    {
        Scene scene(
            "Rectangle { color: '#202020';"
            + alone("DropShadow3D", "blur: 30; verticalOffset: 0; blendMode: DropShadow3D.Screen", slab(0, 0, 60, 60))
                  .replace("'black'", "'white'")
                  .replace("id: view;", "id: view; anchors.fill: parent;")
            + "}");
        const Plane glow = blurredRect({200, 150}, {70, 45, 60, 60}, 15);
        const Plane expected(glow.size(), [&](int x, int y) { return (1 - glow.at(x, y)) * (1 - 0x20 / 255.0); });
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), expected), 0, 5);
    }

    void laterShadowsAreOnTopAndAStyleIsANode()
    {
        Scene scene(flatView(R"(ShadowLayer { id: caster
            Node { id: style; x: 500
                DropShadow3D { color: 'red'; horizontalOffset: 40; verticalOffset: 0; blur: 0 }
                DropShadow3D { id: top; color: 'blue'; horizontalOffset: 50; verticalOffset: 0; blur: 0 } })"
                             + slab(0, 0, 20, 20) + "}"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(135, 75), Qt::red, 0);
        COMPARE_COLOR(image.pixel(145, 75), Qt::blue, 0);
        scene.run("top.visible = false; style.opacity = 0.5");
        COMPARE_COLOR(scene.frame().pixel(145, 75), QColor(255, 127, 127), 1);
        scene.run("caster.opacity = 0.5");
        COMPARE_COLOR(scene.frame().pixel(145, 75), QColor(255, 191, 191), 1);
    }

    void anInnerShadowIsWhatTheMovedShapeLeaves()
    {
        Scene scene(flatView("ShadowLayer { InnerShadow3D { color: 'black'; horizontalOffset: 6; verticalOffset: 9; "
                             "blur: 10; spread: 4 }"
                             + slab(0, 0, 100, 80, "id: box; materials: white") + "}"));
        const Plane hole = blurredRect({200, 150}, {60, 48, 92, 72}, 5);
        const Plane expected(
            hole.size(), [&](int x, int y) { return QRect(50, 35, 100, 80).contains(x, y) ? 1 - hole.at(x, y) : 0; });
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), expected), 0, 5);
        scene.run("box.opacity = 0.5");
        COMPARE_COLOR(scene.frame().pixel(105, 85), Qt::white, 2);
    }

    void aLongShadowOfALineHasNoGap()
    {
        Scene scene(alone("LongShadow3D", "length: 60", slab(0, 0, 1, 60, "id: line; materials: black"), msaa),
                    {200, 200});
        scene.settled();
        for (int angle = 0; angle < 360; angle += 17) {
            for (const int slant : {0, 35}) {
                scene.run(QString("shadow.angle = %1; line.eulerRotation.z = -%2").arg(angle).arg(angle + slant));
                const QImage image = scene.frame();
                const Plane shadow = Plane::darkness(image);
                double faintest = 1;
                for (int t = 8; t < 114; ++t) {
                    for (int s = -52; s < 52; ++s)
                        faintest = std::min(
                            faintest,
                            shadow.sample(QPointF(100, 100) + (along(angle) * t + along(angle + slant + 90) * s) / 2));
                }
                if (faintest < 0.9)
                    keep(image, "long");
                QVERIFY2(faintest >= 0.9,
                         qPrintable(QString("angle %1, slant %2: %3").arg(angle).arg(slant).arg(faintest)));
            }
        }
    }

    void aLongShadowHasStraightSidesAndItsLength()
    {
        Scene scene(alone("LongShadow3D", "", slab(0, 0, 20, 20)), {200, 200});
        scene.settled();
        for (const double angle : {7.0, 30.0, 45.0, 83.0}) {
            for (const double length : {60.5, 4096.0}) {
                scene.run(QString("shadow.angle = %1; shadow.length = %2; caster.x = %3; caster.y = -(%4)")
                              .arg(angle)
                              .arg(length)
                              .arg(qRound(-along(angle).x() * (length - 60)))
                              .arg(qRound(-along(angle).y() * (length - 60))));
                const Plane shadow = Plane::darkness(scene.frame());
                const QPointF end =
                    QPointF(100, 100) + (along(angle) * -(length - 60)).toPoint() + along(angle) * length;
                for (int back = 5; back < 55; ++back) {
                    const QPointF side = end + QPointF(10, -10) - along(angle) * back;
                    COMPARE_NEAR(shadow.crossing(side + along(angle + 90) * 3, side - along(angle + 90) * 3), 3, 0.5);
                }
                COMPARE_NEAR(shadow.crossing(end, end + QPointF(20, 0)), 10, 0.5);
                COMPARE_NEAR(shadow.crossing(end, end + QPointF(0, 20)), 10, 0.5);
            }
        }
    }

    void aLongShadowFadesEvenly()
    {
        Scene scene(alone("LongShadow3D", "angle: 0; length: 140; fade: 0.8",
                          slab(-70, 30, 20, 20) + slab(-70, -30, 20, 20, "opacity: 0.5; materials: black")));
        const Plane shadow = Plane::darkness(scene.settled());
        for (int x = 40; x < 180; ++x) {
            COMPARE_NEAR(shadow.at(x, 45), 1 - 0.8 * (x - 39) / 140, 2 / 255.0);
            COMPARE_NEAR(shadow.at(x, 105), 0.5 * (1 - 0.8 * (x - 39) / 140), 2 / 255.0);
        }
    }

    void elevationFollowsMaterial3()
    {
        Scene scene(alone("ElevationShadow3D", "", slab(0, 0, 600, 60)));
        scene.settled();
        struct Level
        {
            double elevation;
            QVector3D key;
            QVector3D ambient;
        };
        for (const Level &level :
             {Level{1, {1, 2, 0}, {1, 3, 1}}, Level{2, {1, 2, 0}, {2, 6, 2}}, Level{3, {1, 3, 0}, {4, 8, 3}},
              Level{4, {2, 3, 0}, {6, 10, 4}}, Level{4.5, {3, 3.5, 0}, {7, 11, 5}}, Level{5, {4, 4, 0}, {8, 12, 6}}}) {
            scene.run(QString("shadow.elevation = %1").arg(level.elevation));
            const auto band = [](const QVector3D &v, int y) {
                return gaussianShare(44.5 + v.x() - v.z() - y, 104.5 + v.x() + v.z() - y, v.y() / 2);
            };
            const Plane expected({200, 150}, [&](int, int y) {
                return 1 - (1 - 0.3 * band(level.key, y)) * (1 - 0.15 * band(level.ambient, y));
            });
            COMPARE_NEAR(difference(Plane::darkness(scene.frame()), expected), 0, 3);
        }
        scene.run("shadow.elevation = 0");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
    }

    void aValuePastItsLimitIsDrawnClamped_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("drawnAs");
        QTest::newRow("blur") << "DropShadow3D"
                              << "blur"
                              << "1e30"
                              << "512";
        QTest::newRow("negative blur") << "InnerShadow3D"
                                       << "blur"
                                       << "-3"
                                       << "0";
        QTest::newRow("offset") << "DropShadow3D"
                                << "verticalOffset"
                                << "NaN"
                                << "4";
        QTest::newRow("length") << "LongShadow3D"
                                << "length"
                                << "Infinity"
                                << "4096";
        QTest::newRow("elevation") << "ElevationShadow3D"
                                   << "elevation"
                                   << "9"
                                   << "5";
    }
    void aValuePastItsLimitIsDrawnClamped()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, name);
        QFETCH(const QString, value);
        QFETCH(const QString, drawnAs);
        const QImage expected = Scene(alone(type, name + ":" + drawnAs, slab(0, 0, 120, 120))).settled();
        expectWarning(1, name + " is .*drawn as " + drawnAs);
        Scene scene(alone(type, name + ":" + value, slab(0, 0, 120, 120)));
        QCOMPARE(difference(scene.settled(), expected), 0);
        QVERIFY(scene.run(QString("Object.is(shadow.%1, %2)").arg(name, value)).toBool());
    }
};

QTEST_MAIN(TestShadows)
#include "tst_shadows.moc"
