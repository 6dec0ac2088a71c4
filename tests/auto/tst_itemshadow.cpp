#include "drawcounter.h"
#include "flathosts.h"
#include "scene.h"

namespace {

constexpr QSize windowSize(200, 160);

// A white shape on white, so that only its shadow shows.
QString shape(const QString &inside)
{
    return "Rectangle { id: shape; x: 40; y: 32; width: 48; height: 40;"
           "Rectangle { id: arm; x: 40; y: 8; width: 40; height: 12 }"
        + inside + "}";
}

// The largest error of a black shadow of `shape`, against the Gaussian of that shape, painted black.
double errorOf(Scene &scene, const QImage &drawn, QPoint offset, double blur)
{
    const QString css = scene.run("shadow.css").toString();
    scene.run("shadow.css = 'none'; shape.color = arm.color = 'black'");
    const Plane mask = Plane::darkness(scene.settled());
    scene.run("shadow.css = '" + css + "'; shape.color = arm.color = 'white'");
    scene.settled();
    const double ratio = scene.window()->devicePixelRatio();
    const QPoint moved = offset * ratio;
    const Plane blurred =
        blur > 0 ? mask.moved(moved.x(), moved.y()).blurred(blur / 2 * ratio) : mask.moved(moved.x(), moved.y());
    return difference(Plane::darkness(drawn),
                      Plane(mask.size(), [&](int x, int y) { return blurred.at(x, y) * (1 - mask.at(x, y)); }));
}

} // namespace

class TestItemShadow : public QObject
{
    Q_OBJECT

private slots:
    void itIsAGaussianAndFollowsItsSource_data() { addFlatHosts(); }
    void itIsAGaussianAndFollowsItsSource()
    {
        QFETCH(const QString, host);
        Scene scene(host.arg(shape(
                        "ItemShadow { id: shadow; color: 'black'; horizontalOffset: 8; verticalOffset: 12; blur: 8 }")),
                    windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled(), {8, 12}, 8), 0, 4);
        QVERIFY(comesToRest(scene.window()));
        for (const char *step : {"shape.x += 12", "shape.height = 60", "arm.y = -16", "shadow.blur = 0",
                                 "shadow.blur = 3", "shadow.blur = 16", "shadow.blur = 28"}) {
            scene.run(step);
            const QImage drawn = nextFrame(scene);
            const double error = errorOf(scene, drawn, {8, 12}, scene.run("shadow.blur").toDouble());
            QVERIFY2(error <= 4, qPrintable(QString("%1: %2").arg(step).arg(error)));
        }
    }

    void aSourceMayStandElsewhere_data()
    {
        const QString shadow = "ItemShadow { id: shadow; source: shape; css: '8px 12px 8px' }";
        QTest::addColumn<QString>("qml");
        QTest::newRow("before") << shape("") + shadow;
        QTest::newRow("after") << shadow + shape("");
        QTest::newRow("deeper") << shadow + "Item { x: 8; transform: Translate { y: 4 }" + shape("") + "}";
        QTest::newRow("inside") << "ItemShadow { id: shadow; source: shape; css: '8px 12px 8px';" + shape("") + "}";
        QTest::newRow("in a column") << "Column { y: 20;" + shape("") + shadow + "}";
        QTest::newRow("with no size") << "Item {" + shape("") + "ItemShadow { id: shadow; css: '8px 12px 8px' } }";
    }
    void aSourceMayStandElsewhere()
    {
        QFETCH(const QString, qml);
        Scene scene("Rectangle {" + qml + "}", windowSize);
        COMPARE_NEAR(errorOf(scene, scene.settled(), {8, 12}, 8), 0, 4);
        scene.run("shape.x += 20; shape.rotation = 90");
        COMPARE_NEAR(errorOf(scene, scene.frame(),
                             scene.run("shadow.source === shape").toBool() ? QPoint(-12, 8) : QPoint(8, 12), 8),
                     0, 4);
        QVERIFY(comesToRest(scene.window()));
        scene.run("shape.opacity = 0");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
    }

    void textStaysAsItIs()
    {
        Scene scene("Item { Text { id: label; x: 20; y: 20; text: 'Hamburg'; font.pixelSize: 24; color: 'blue';"
                    "ItemShadow { id: shadow; css: '0 60px' } } }",
                    windowSize);
        scene.settled();
        scene.run("label.text = 'Illinois, USA'");
        const QImage drawn = scene.frame();
        scene.run("shadow.visible = false");
        const QImage bare = scene.settled();
        const QRect upper(QPoint(0, 0), QSize(200, 60) * scene.window()->devicePixelRatio());
        QCOMPARE(difference(drawn.copy(upper), bare.copy(upper)), 0);
        // A shadow with no colour has the text's. Flat text is antialiased for each channel, and a shadow is not.
        const QImage lower = drawn.copy(upper.translated(0, upper.height()));
        const Plane text = Plane::darkness(bare.copy(upper));
        COMPARE_NEAR(Plane::darkness(lower).sum() / text.sum(), 1, 0.03);
        COMPARE_NEAR((Plane::darkness(lower).centroid() - text.centroid()).manhattanLength(), 0, 0.7);
        for (int x = 0; x < lower.width(); ++x)
            QCOMPARE(qBlue(lower.pixel(x, lower.height() * 6 / 10)), 255);
    }

    void cssAndSpreadAreAsDefined_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QColor>("color");
        // The source is half transparent, and covers 40 to 80 in x and in y.
        const QColor half(128, 128, 255);
        QTest::newRow("the first is on top")
            << "css: '50px 0 red, 50px 0 blue'" << QPoint(110, 60) << QColor(191, 64, 128);
        QTest::newRow("a chain") << "css: 'drop-shadow(50px 0 blue) drop-shadow(0 50px blue)'" << QPoint(110, 110)
                                 << half;
        QTest::newRow("a list is no chain")
            << "css: '50px 0 blue, 0 50px blue'" << QPoint(110, 110) << QColor(Qt::white);
        QTest::newRow("a text-shadow shows through") << "css: '0 0 blue'" << QPoint(60, 60) << QColor(191, 191, 255);
        QTest::newRow("a box-shadow does not")
            << "css: 'box-shadow: 4px 4px blue'" << QPoint(60, 60) << QColor(Qt::white);
        QTest::newRow("within the spread")
            << "color: 'blue'; verticalOffset: 0; blur: 0; spread: 10" << QPoint(88, 60) << half;
        QTest::newRow("beyond the spread")
            << "color: 'blue'; verticalOffset: 0; blur: 0; spread: 10" << QPoint(91, 60) << QColor(Qt::white);
    }
    void cssAndSpreadAreAsDefined()
    {
        QFETCH(const QString, settings);
        QFETCH(const QPoint, point);
        QFETCH(const QColor, color);
        Scene scene("Item { Rectangle { x: 40; y: 40; width: 40; height: 40; color: '#80ffffff'; ItemShadow {"
                        + settings + "} } }",
                    windowSize);
        COMPARE_COLOR(scene.settled().pixelColor(point * scene.window()->devicePixelRatio()), color, 2);
    }

    void twoShadowsOfOneItemDoNotCastEachOther()
    {
        Scene scene("Item { Rectangle { x: 40; y: 40; width: 40; height: 40; ItemShadow { css: '50px 0' } ItemShadow { "
                    "css: '0 50px' } } }",
                    windowSize);
        const double ratio = scene.window()->devicePixelRatio();
        COMPARE_NEAR(Plane::darkness(scene.settled()).sum() / ratio / ratio, 2 * 40 * 40, 2);
        QVERIFY(comesToRest(scene.window()));
    }

    void itLiesUnderAControlsBackground()
    {
        Scene scene("import QtQuick.Controls.Basic; Item { Button { x: 40; y: 40; width: 60; height: 40;"
                    "background: Rectangle { color: 'red' } ItemShadow { css: '20px 0' } } }",
                    windowSize);
        const QImage drawn = scene.settled();
        COMPARE_COLOR(drawn.pixelColor(QPoint(90, 60) * scene.window()->devicePixelRatio()), Qt::red, 0);
        COMPARE_COLOR(drawn.pixelColor(QPoint(110, 60) * scene.window()->devicePixelRatio()), Qt::black, 0);
    }

    void itFollowsAnAnimatorInTheSameFrame()
    {
        Scene scene("Item { Item { x: 20; y: 20; width: 60; height: 60; ItemShadow { css: '100px 0' }"
                    "Rectangle { x: 25; y: 5; width: 10; height: 50; color: 'black';"
                    "RotationAnimator on rotation { to: 360; duration: 2000; loops: Animation.Infinite } } } }",
                    windowSize);
        const QImage first = scene.settled();
        const QRect left(QPoint(), QSize(100, 100) * scene.window()->devicePixelRatio());
        QImage drawn;
        QVERIFY(QTest::qWaitFor([&] { return pixelsApart(drawn = scene.frame(), first, 128) > 200; }, 60000));
        QVERIFY(pixelsApart(drawn.copy(left), drawn.copy(left.translated(left.width(), 0)), 128) <= 2);
    }

    void aHiddenEffectDoesNotLiftTheNext()
    {
        Scene scene("Item { Rectangle { width: 60; height: 40; color: 'red'; ItemShadow { visible: false } ItemShadow "
                    "{ css: '4px 0' } }"
                    "Rectangle { x: 100; width: 60; height: 40; color: 'red'; BackdropBlur { visible: false }"
                    "Rectangle { z: -1; width: 60; height: 40 } } }",
                    windowSize);
        const QImage drawn = scene.settled();
        for (const int x : {30, 130})
            COMPARE_COLOR(drawn.pixelColor(QPoint(x, 20) * scene.window()->devicePixelRatio()), Qt::red, 0);
    }

    void anItemMovesToAnotherWindow_data()
    {
        QTest::addColumn<QString>("moved");
        QTest::newRow("by itself") << "shape";
        QTest::newRow("with its parent") << "holder";
    }
    void anItemMovesToAnotherWindow()
    {
        QFETCH(const QString, moved);
        Scene scene("Item { Item { id: holder;" + shape("ItemShadow { css: '8px 12px 8px' }")
                        + "} Item { anchors.fill: parent; BackdropBlur { blur: 0 } } }",
                    windowSize);
        const QImage before = scene.settled();
        QVERIFY(Plane::darkness(before).sum() > 500);
        Scene other("Item {}", windowSize);
        auto *item = qobject_cast<QQuickItem *>(scene.object(moved));
        QQuickItem *home = item->parentItem();
        item->setParentItem(other.root());
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
        COMPARE_NEAR(difference(other.settled(), before), 0, 1);
        item->setParentItem(home);
        other.settled();
        COMPARE_NEAR(difference(scene.settled(), before), 0, 1);
    }

    void itHasTheShapeThatIsDrawn_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("change");
        QTest::newRow("a view with a layer")
            << flatView("width: 90; height: 90; ShadowLayer {" + slab(0, 0, 30, 20) + "}")
                   .replace("id: view", "id: item")
            << "";
        QTest::newRow("a layer's effect")
            << "Rectangle { id: item; width: 60; height: 60; layer.enabled: true;"
               "layer.effect: Item { property Item source; Rectangle { width: 20; height: 30; color: 'black' } } }"
            << "";
        QTest::newRow("text that is realigned")
            << "Text { id: item; x: 40; width: 10; text: 'Hill'; font.pixelSize: 24; style: Text.Outline }"
            << "item.horizontalAlignment = Text.AlignRight";
    }
    void itHasTheShapeThatIsDrawn()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, change);
        Scene scene("Item {" + source + "ItemShadow { source: item; css: '100px 0 black' } }", windowSize);
        scene.settled();
        scene.run(change);
        const QImage drawn = scene.frame();
        const QRect left(QPoint(), QSize(100, 100) * scene.window()->devicePixelRatio());
        QVERIFY(Plane::darkness(drawn.copy(left)).sum() > 200);
        COMPARE_NEAR(difference(drawn.copy(left), drawn.copy(left.translated(left.width(), 0))), 0, 2);
    }

    void aClippedSourceCastsWhatShows()
    {
        Scene scene("Item { Item { id: box; x: 40; y: 40; width: 40; height: 40; clip: true; Rectangle { width: 90; "
                    "height: 90 } }"
                    "ItemShadow { source: box; css: '52px 0 4px' } }",
                    windowSize);
        const double ratio = scene.window()->devicePixelRatio();
        COMPARE_NEAR(Plane::darkness(scene.settled()).sum() / ratio / ratio, 40 * 40, 16);
    }

    void delegatesScrollWithTheirShadows()
    {
        Scene scene("Item { ListView { id: list; anchors.fill: parent; clip: true; model: 200; reuseItems: true; "
                    "delegate: Item { height: 40;"
                    "required property int index; Rectangle { x: 20; y: 8; width: 20 + index % 7 * 12; height: 8; "
                    "ItemShadow { css: '0 12px' } } } } }",
                    windowSize);
        scene.settled();
        const double ratio = scene.window()->devicePixelRatio();
        for (const int first : {1, 3, 50, 49, 120}) {
            scene.run(QString("list.contentY = %1").arg(40 * first));
            const Plane expected(windowSize * ratio, [&](int x, int y) {
                const QPointF point = QPointF(x + 0.5, y + 0.5) / ratio;
                const int row = int(point.y() / 40);
                return QRectF(20, 40 * row + 20, 20 + (first + row) % 7 * 12, 8).contains(point) ? 1.0 : 0.0;
            });
            COMPARE_NEAR(difference(Plane::darkness(scene.frame()), expected), 0, 1);
        }
    }

    void theSourceKeepsItsPlaceAndItsClicks()
    {
        Scene scene(R"(import QtQuick.Layouts; Item { property string log
            RowLayout { id: row; spacing: 10; ItemShadow {}
                Rectangle { id: first; implicitWidth: 40; implicitHeight: 40; ItemShadow { css: '50px 0' } TapHandler { onTapped: log += 'first' } }
                ItemShadow { source: first }
                Rectangle { id: second; implicitWidth: 40; implicitHeight: 40; TapHandler { onTapped: log += 'second' } } } })",
                    windowSize);
        scene.settled();
        QCOMPARE(scene.run("[first.x, second.x, row.width].join()"), "0,50,90");
        QTest::mouseClick(scene.window(), Qt::LeftButton, {}, {20, 20});
        QTest::mouseClick(scene.window(), Qt::LeftButton, {}, {70, 20});
        QCOMPARE(scene.run("log"), "firstsecond");
    }

    void whatCannotBeDrawnIsNamed()
    {
        expectWarning(2, "ItemShadow: An ItemShadow lies under its item");
        expectWarning(3, "ItemShadow: Its source is not another item of the same window");
        Scene scene(R"(Item { property Item stray: Rectangle { width: 20; height: 20 }
            Rectangle { width: 20; height: 20; ItemShadow { css: 'box-shadow: inset 0 4px' } }
            ItemShadow { source: stray } Rectangle { width: 20; height: 20; ItemShadow { source: null } } })");
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
    }
};

QTEST_MAIN(TestItemShadow)
#include "tst_itemshadow.moc"
