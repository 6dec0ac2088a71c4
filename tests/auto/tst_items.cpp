// 2D items as casters: clipped ones, and those on glass.
#include "reference.h"
#include "scene.h"

namespace {

// 100 x 60 px in the middle of the view, with rows that stick out above and below.
const QString list = R"(Node { x: -50; y: 30; ListView { id: list; width: 100; height: 60; clip: true; model: 20
    delegate: Rectangle { width: 100; height: 25; color: index % 2 ? 'red' : 'blue' }
    Component.onCompleted: contentY = 35 } })";

} // namespace

class TestItems : public QObject
{
    Q_OBJECT

private slots:
    void aClippedListCastsItsRectangle()
    {
        const QString layer =
            "ShadowLayer { id: caster; DropShadow3D { color: 'black'; blur: 16; verticalOffset: 20 } %1 }";
        Scene scene(flatView(layer.arg(list)));
        scene.settled();
        for (const int scrolled : {35, 47, 50}) {
            scene.run(QString("list.contentY = %1").arg(scrolled));
            const QImage picture = scene.frame();
            keep(picture, "list");
            for (int y = 0; y < 150; ++y) {
                for (int x = 0; x < 200; ++x) {
                    const int grey = qRound(
                        255 * (1 - gaussianShare(49.5 - x, 149.5 - x, 8) * gaussianShare(64.5 - y, 124.5 - y, 8)));
                    const QColor row((y - 45 + scrolled) / 25 % 2 ? Qt::red : Qt::blue);
                    COMPARE_COLOR(picture.pixel(x, y),
                                  QRect(50, 45, 100, 60).contains(x, y) ? row : QColor(grey, grey, grey), 5);
                }
            }
        }
    }

    void aClippedItemStaysSharpAndIsLeftAsItWas()
    {
        Scene scene(flatView("ShadowLayer { id: caster; scale: Qt.vector3d(2, 2, 2); Node { x: -30; y: 20; Item { id: "
                             "box; width: 60; height: 40; clip: true;"
                             "Rectangle { x: 10.5; y: -9; width: 90; height: 90; color: 'black' } } } }"));
        const Plane expected({200, 150}, [](int x, int y) { return QRect(61, 35, 99, 80).contains(x, y); });
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), expected), 0, 2);
        for (const char *change : {"box.clip = false", "box.clip = true; caster.active = false"}) {
            scene.run(change);
            QCOMPARE(Plane::darkness(scene.settled()).at(170, 75), 1);
            QCOMPARE(
                scene.run("[box.layer.enabled, box.layer.smooth, box.layer.textureSize.width > 0].join()").toString(),
                "false,false,false");
        }
    }

    void aClippedListTakesInput()
    {
        Scene scene(
            flatView("ShadowLayer {"
                     + QString(list).replace(
                         "delegate: Rectangle {",
                         "delegate: Rectangle { MouseArea { anchors.fill: parent; onClicked: list.objectName = index }")
                     + "}"));
        scene.settled();
        QTest::mouseClick(scene.window(), Qt::LeftButton, {}, {100, 70});
        QCOMPARE(scene.object("list")->objectName(), "2");
    }

    void whatIsOnGlassHasNoRing()
    {
        const QString card = R"(Node { Rectangle { x: -70; y: -50; width: 140; height: 100; color: '#66ffffff'
            Rectangle { x: 20; y: 30; width: 40; height: 40; radius: 20; antialiasing: true } Text { x: 70; y: 35; text: 'Ag'; color: 'white'; font.pixelSize: 24 } } })";
        const Plane shadow = Plane::darkness(
            Scene(flatView("ShadowLayer { DropShadow3D { color: 'black'; blur: 16; showBehindContent: false }" + card
                           + "}"))
                .settled());
        for (int y = 25; y < 125; ++y) {
            for (int x = 30; x < 170; ++x)
                COMPARE_NEAR(shadow.at(x, y), 0, 2 / 255.0);
        }
        COMPARE_NEAR(shadow.at(100, 125), 0.4 * gaussianShare(-99, 3.5, 8), 0.02);
    }
};

QTEST_MAIN(TestItems)
#include "tst_items.moc"
