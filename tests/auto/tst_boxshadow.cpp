#include "reference.h"
#include "scene.h"

#include <QRandomGenerator>

#include <array>
#include <cmath>

// These run at several device pixel ratios.
namespace {

// A rounded rectangle. Its radii are top left, top right, bottom left and bottom right.
struct Rounded
{
    QRectF rect;
    std::array<double, 4> radii;

    [[nodiscard]] Rounded fitted() const
    {
        const auto [a, b, c, d] = radii;
        const double factor = std::min(
            {1.0, rect.width() / std::max({a + b, c + d, 1e-9}), rect.height() / std::max({a + c, b + d, 1e-9})});
        return {rect, {a * factor, b * factor, c * factor, d * factor}};
    }

    // As CSS Backgrounds 3 has it.
    [[nodiscard]] Rounded spread(double by) const
    {
        Rounded result{rect.adjusted(-by, -by, by, by), radii};
        for (double &radius : result.radii) {
            const double coverage = 2 * std::min(radius / rect.width(), radius / rect.height());
            const bool whole = radius >= by || coverage > 1;
            radius = std::max(
                0.0, radius + by * (whole ? 1 : 1 - std::pow(1 - radius / by, 3) * (1 - std::pow(coverage, 3))));
        }
        return result.rect.isEmpty() ? Rounded{} : result.fitted();
    }

    // Where the row at y starts and ends.
    [[nodiscard]] std::pair<double, double> row(double y) const
    {
        const auto cut = [](double radius, double depth) {
            return depth < radius ? radius - std::sqrt(radius * radius - std::pow(radius - depth, 2)) : 0;
        };
        const double top = y - rect.top();
        const double bottom = rect.bottom() - y;
        return {rect.left() + std::max(cut(radii[0], top), cut(radii[2], bottom)),
                rect.right() - std::max(cut(radii[1], top), cut(radii[3], bottom))};
    }

    [[nodiscard]] double blurredAt(QPointF point, double sigma) const
    {
        if (sigma == 0) {
            return point.y() > rect.top() && point.y() < rect.bottom() && point.x() > row(point.y()).first
                && point.x() < row(point.y()).second;
        }
        const double top = std::max(rect.top(), point.y() - 4 * sigma);
        const double step = (std::min(rect.bottom(), point.y() + 4 * sigma) - top) / 48;
        double sum = 0;
        for (int i = 0; i < 48 && step > 0; ++i) {
            const double y = top + i * step;
            const auto [left, right] = row(y + step / 2);
            sum += gaussianShare(y - point.y(), y + step - point.y(), sigma)
                * gaussianShare(left - point.x(), right - point.x(), sigma);
        }
        return sum;
    }
};

struct Shade
{
    QSizeF size{80, 50};
    std::array<double, 4> radii{};
    QPointF offset{};
    double blur = 0;
    double spread = 0;
    bool inset = false;

    [[nodiscard]] QString script() const
    {
        return QString("Object.assign(box, { width: %1, height: %2 }); Object.assign(shadow, { topLeftRadius: %3, "
                       "topRightRadius: %4, bottomLeftRadius: %5, bottomRightRadius: %6, horizontalOffset: %7, "
                       "verticalOffset: %8, blur: %9, spread: %10, inset: %11 })")
            .arg(size.width())
            .arg(size.height())
            .arg(radii[0])
            .arg(radii[1])
            .arg(radii[2])
            .arg(radii[3])
            .arg(offset.x())
            .arg(offset.y())
            .arg(blur)
            .arg(spread)
            .arg(int(inset));
    }

    // The largest error in a picture of it in black, of 255. `toBox` leads from pixels to the box's coordinates.
    [[nodiscard]] double errorIn(const QImage &image, const QTransform &toBox) const
    {
        const Rounded box = Rounded{{{}, size}, radii}.fitted();
        Rounded shape = box.spread(inset ? -spread : spread);
        shape.rect.translate(offset);
        const Plane drawn = Plane::darkness(image);
        const int stride = std::max(1, image.width() / 66);
        double error = 0;
        for (int y = 0; y < image.height(); y += stride) {
            for (int x = y / stride % stride; x < image.width(); x += stride) {
                // The four points have a pixel's variance.
                double sum = 0;
                double inBox = 0;
                const QPointF middle(x + 0.5, y + 0.5);
                for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
                    sum += shape.blurredAt(toBox.map(middle + corner / std::sqrt(12.0)), blur / 2) / 4;
                    inBox += box.blurredAt(toBox.map(middle + corner), 0) / 4;
                }
                // The box's own antialiased edge has a test of its own.
                if (inBox == 0 || inBox == 1)
                    error = std::max(error, std::abs(drawn.at(x, y) - (inset ? (1 - sum) * inBox : sum * (1 - inBox))));
            }
        }
        return 255 * error;
    }
};

constexpr QLatin1StringView lone("Item { id: box; x: 50; y: 40; BoxShadow { id: shadow; color: 'black' } }");

// A whole number of pixels at each ratio.
constexpr QSize whole(200, 152);

QTransform toBoxIn(Scene &scene)
{
    const double ratio = scene.window()->devicePixelRatio();
    return QTransform::fromTranslate(-50, -40).scale(1 / ratio, 1 / ratio);
}

QColor colorAt(const QImage &image, int x, int y)
{
    return image.pixelColor(QPoint(x, y) * (image.width() / 200.0));
}

} // namespace

class TestBoxShadow : public QObject
{
    Q_OBJECT

private slots:
    void itIsAGaussianOfTheShape()
    {
        QList<Shade> shades{{{80, 50}, {}, {0, 4}, 4},
                            {{80, 50}, {12, 12, 12, 12}, {5, 10}, 15, -3},
                            {{80, 50}, {0, 0, 0, 0}, {}, 3, 12},
                            {{80, 50}, {3, 3, 3, 3}, {}, 3, 20},
                            {{20, 20}, {10, 10, 10, 10}, {}, 3, 25},
                            {{80, 50}, {45, 0, 5, 30}, {-8, 6}, 8, 4},
                            {{60, 60}, {60, 0, 0, 60}, {12, 12}, 10},
                            {{100, 30}, {9999, 9999, 9999, 9999}, {0, 12}, 12},
                            {{100, 30}, {9999, 9999, 9999, 9999}, {0, 22}, 2, -5},
                            {{40, 40}, {20, 20, 20, 20}, {45, 0}, 16},
                            {{30, 20}, {8, 8, 8, 8}, {}, 120, 10},
                            {{30, 20}, {8, 8, 8, 8}, {}, 512, 200},
                            {{80, 50}, {10, 10, 10, 10}, {0, 40}, 6, -30}};
        QRandomGenerator random(15);
        const auto between = [&](int low, int high) { return random.bounded(4 * low, 4 * high) / 4.0; };
        for (int i = 0; i < 12; ++i) {
            shades.append({{between(10, 100), between(10, 70)},
                           {between(0, 40), between(0, 40), between(0, 40), between(0, 40)},
                           {between(-30, 30), between(-30, 30)},
                           between(2, i % 2 ? 10 : 40),
                           between(-6, 16)});
        }
        Scene scene("Item { " + lone + " }", whole);
        for (Shade &shade : shades) {
            for (const bool inset : {false, true}) {
                shade.inset = inset;
                scene.run(shade.script());
                const double error = shade.errorIn(scene.frame(), toBoxIn(scene));
                QVERIFY2(error <= 3, qPrintable(QString("%1 in %2").arg(error).arg(shade.script())));
            }
        }
    }

    void itIsOneAtASlantToo_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("in the scene") << "Node";
        QTest::newRow("in a layer") << "ShadowLayer";
    }
    void itIsOneAtASlantToo()
    {
        QFETCH(const QString, holder);
        Scene scene("ShadowView { id: view; camera: PerspectiveCamera { z: 130 }\n" + holder
                    + " { id: node; position: Qt.vector3d(-50, 50, 20); eulerRotation: Qt.vector3d(-30, 50, 10); "
                      "Item { Item { id: box; BoxShadow { id: shadow; color: 'black' } } } } }");
        scene.settled();
        const QPolygonF corners{QPointF(0, 0), QPointF(80, 0), QPointF(80, 50), QPointF(0, 50)};
        QPolygonF seen;
        for (const QPointF &corner : corners) {
            seen += scene
                        .run(QString("view.mapFrom3DScene(node.mapPositionToScene(Qt.vector3d(%1, %2, 0)))")
                                 .arg(corner.x())
                                 .arg(-corner.y()))
                        .value<QVector3D>()
                        .toPointF()
                * scene.window()->devicePixelRatio();
        }
        QTransform toBox;
        QVERIFY(QTransform::quadToQuad(seen, corners, toBox));
        for (const Shade &shade :
             {Shade{{80, 50}, {20, 4, 0, 25}, {6, 10}, 16, 2}, Shade{{80, 50}, {12, 12, 12, 12}, {10, 14}, 3},
              Shade{{80, 50}, {12, 12, 12, 12}, {6, 6}, 8, 2, true}}) {
            // Qt 6.10 does not draw a plain view again for its 2D items alone.
            scene.run(shade.script() + "; view.update()");
            const QImage image = scene.settled();
            QVERIFY(Plane::darkness(image).sum() > 200);
            COMPARE_NEAR(shade.errorIn(image, toBox), 0, 3);
        }
    }

    void withNoBlurItsEdgesAreCrispAndMeetTheBox()
    {
        Scene scene("Item { " + lone + " }", whole);
        scene.run(Shade{{80, 48}, {}, {8, 12}}.script() + "; box.x = 48");
        const double ratio = scene.window()->devicePixelRatio();
        const Plane drawn = Plane::darkness(scene.frame());
        const Plane expected(drawn.size(), [&](int x, int y) {
            const QPointF point = QPointF(x + 0.5, y + 0.5) / ratio;
            return QRectF(56, 52, 80, 48).contains(point) && !QRectF(48, 40, 80, 48).contains(point);
        });
        COMPARE_NEAR(difference(drawn, expected), 0, 1);

        // A ring, whose two edges are antialiased by their area.
        scene.run(Shade{{50, 50}, {25, 25, 25, 25}, {}, 0, 6}.script());
        const Plane ring = Plane::darkness(scene.frame());
        const Plane covered(ring.size(), [&](int x, int y) {
            const auto awayFrom = [&](double across, double down) {
                return QLineF(QPointF(x + across, y + down) / ratio, {73, 65}).length();
            };
            double sum = 0;
            for (int i = 0; i < 4096 && std::abs(awayFrom(0.5, 0.5) - 28) < 4; ++i) {
                const double away = awayFrom((i % 64 + 0.5) / 64, ((i >> 6) + 0.5) / 64);
                sum += away > 25 && away < 31 ? 1.0 / 4096 : 0;
            }
            return sum;
        });
        // The pixel is taken for a disc, whose share differs from a square's by up to 4.3 %.
        COMPARE_NEAR(difference(ring, covered), 0, 14);
        COMPARE_NEAR(ring.sum() / covered.sum(), 1, 0.005);
    }

    void itLiesOverItsParentsColourAndUnderItsChildren()
    {
        Scene scene(R"(Item { Rectangle { x: 40; y: 40; width: 100; height: 60; color: '#8000ff00'
            BoxShadow { css: '0 0 0 10px red, 0 0 0 20px blue, inset 0 0 0 10px black' }
            Rectangle { x: 40; width: 20; height: 20; color: 'yellow' } } })");
        const QImage image = scene.settled();
        COMPARE_COLOR(colorAt(image, 25, 70), Qt::blue, 0);
        COMPARE_COLOR(colorAt(image, 35, 70), Qt::red, 0);
        COMPARE_COLOR(colorAt(image, 45, 70), Qt::black, 0);
        COMPARE_COLOR(colorAt(image, 70, 70), QColor(127, 255, 127), 1);
        COMPARE_COLOR(colorAt(image, 90, 45), Qt::yellow, 0);
    }

    void anInsetShadowLiesInsideTheBorder()
    {
        // The left box has a border, and the right one is the left one's inside.
        Scene scene(QString(R"(Item {
            Rectangle { x: 10; y: 10; width: 80; height: 100; radius: 30; border { width: 10; color: 'white' } %1 }
            Rectangle { x: 120; y: 20; width: 60; height: 80; radius: 20; %1 } })")
                        .arg("BoxShadow { css: 'inset 3px 5px 4px 6px black' }"));
        const QImage image = scene.settled();
        COMPARE_COLOR(colorAt(image, 21, 60), Qt::black, 1);
        const QRect half(0, 0, image.width() / 2, image.height());
        COMPARE_NEAR(difference(image.copy(half), image.copy(half.translated(half.width(), 0))), 0, 1);
    }

    void onlyABorderThatIsDrawnCounts_data()
    {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("border");
        QTest::newRow("none") << ""
                              << "" << 0;
        QTest::newRow("only a width of 1") << "border.width: 1"
                                           << "" << 1;
        QTest::newRow("only black") << "border.color: 'black'"
                                    << "" << 1;
        QTest::newRow("set later") << ""
                                   << "box.border.width = 1" << 1;
        QTest::newRow("widened") << "border.width: 2"
                                 << "box.border.width = 4" << 4;
        QTest::newRow("rounded") << "border.width: 2.6"
                                 << "" << 3;
        QTest::newRow("transparent") << "border { width: 4; color: 'transparent' }"
                                     << "" << 0;
        QTest::newRow("margins of its own") << "border.width: 4"
                                            << "shadow.anchors.margins = 4" << 4;
    }
    void onlyABorderThatIsDrawnCounts()
    {
        QFETCH(const QString, declared);
        QFETCH(const QString, script);
        QFETCH(const int, border);
        Scene scene("Item { Rectangle { id: box; x: 40; y: 40; width: 100; height: 60\n" + declared
                    + "\nBoxShadow { id: shadow; css: 'inset 0 0 0 5px red' } BoxShadow { css: 'inset 0 0 red' } } }");
        scene.settled();
        scene.run(script);
        const QImage image = scene.settled();
        COMPARE_COLOR(colorAt(image, 39 + border, 70), border > 0 ? Qt::black : Qt::white, 0);
        COMPARE_COLOR(colorAt(image, 40 + border, 70), Qt::red, 0);
        COMPARE_COLOR(colorAt(image, 44 + border, 70), Qt::red, 0);
        COMPARE_COLOR(colorAt(image, 45 + border, 70), Qt::white, 0);
    }

    void aTextShadowIsLeftOutWithAWarning()
    {
        expectWarning(2, "BoxShadow: A text-shadow .* ItemShadow");
        Scene scene(R"(Item { Item { x: 40; y: 40; width: 100; height: 60
            BoxShadow { css: 'a { text-shadow: -9px 0 red; box-shadow: 9px 0 blue }' } } })");
        const QImage image = scene.settled();
        COMPARE_COLOR(colorAt(image, 35, 70), Qt::white, 0);
        COMPARE_COLOR(colorAt(image, 145, 70), Qt::blue, 0);
    }

    void itTakesItsParentsCorners()
    {
        Scene scene(R"(Item { Rectangle { id: box; x: 50; y: 40; width: 80; height: 50; radius: 14; color: 'transparent'
            BoxShadow { id: shadow; color: 'black'; spread: 4 } } })");
        const auto errorWith = [&](std::array<double, 4> radii) {
            return Shade{{80, 50}, radii, {0, 4}, 4, 4}.errorIn(scene.frame(), toBoxIn(scene));
        };
        COMPARE_NEAR(errorWith({14, 14, 14, 14}), 0, 3);
        QCOMPARE(scene.run("shadow.bottomRightRadius").toInt(), 14);
        if (scene.run("'topLeftRadius' in box").toBool()) {
            // A Rectangle stops at half its height.
            scene.run("box.topLeftRadius = 40; box.bottomRightRadius = 0");
            COMPARE_NEAR(errorWith({25, 14, 14, 0}), 0, 3);
        }
        scene.run("shadow.radius = 6");
        COMPARE_NEAR(errorWith({6, 6, 6, 6}), 0, 3);
    }

    void eachRowOfAListHasItsOwn_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("in a window") << "Item { Item { x: 100; y: 75; %1 } }";
        QTest::newRow("in a layer") << flatView("ShadowLayer { LIST }").replace("LIST", "%1");
    }
    void eachRowOfAListHasItsOwn()
    {
        QFETCH(const QString, holder);
        Scene scene(holder.arg(
            R"(ListView { id: list; x: -60; y: -55; width: 120; height: 110; clip: true; model: 50; spacing: 20
            delegate: Rectangle { x: 10; width: 100; height: 20; color: 'yellow'
                BoxShadow { css: hover.hovered ? '0 14px blue' : '0 6px red' }
                HoverHandler { id: hover } } })"));
        QImage image = scene.settled();
        for (const int top : {20, 60, 100}) {
            COMPARE_COLOR(colorAt(image, 100, top + 10), Qt::yellow, 0);
            COMPARE_COLOR(colorAt(image, 100, top + 23), Qt::red, 0);
            COMPARE_COLOR(colorAt(image, 100, top + 29), Qt::white, 0);
        }
        scene.run("list.contentY = 392");
        scene.settled();
        QTest::mouseMove(scene.window(), {100, 76});
        QTest::mouseMove(scene.window(), {100, 78});
        image = scene.settled();
        COMPARE_COLOR(colorAt(image, 100, 51), Qt::red, 0);
        COMPARE_COLOR(colorAt(image, 100, 98), Qt::blue, 0);
        // The last row's shadow would start at 128, and the list ends at 130.
        COMPARE_COLOR(colorAt(image, 100, 129), Qt::red, 0);
        COMPARE_COLOR(colorAt(image, 100, 132), Qt::white, 0);
    }

    void aLayerMakesRoomForIt()
    {
        Scene scene(
            flatView("ShadowLayer { Rectangle { width: 10; height: 10; BoxShadow { id: shadow; css: '0 0 red' } } }"));
        scene.settled();
        scene.run("shadow.css = '-80px -60px red'");
        COMPARE_COLOR(colorAt(scene.frame(), 25, 20), Qt::red, 0);
    }
};

QTEST_MAIN(TestBoxShadow)
#include "tst_boxshadow.moc"
