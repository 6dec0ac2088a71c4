// ScreenAnchor3D, and the sharpness of what faces the camera. CMakeLists.txt runs it at several pixel ratios.
#include "drawcounter.h"
#include "reference.h"
#include "scene.h"

namespace {

constexpr QLatin1StringView turned(
    "PerspectiveCamera { id: eye; position: Qt.vector3d(300, 200, 900); eulerRotation: Qt.vector3d(-12, 20, 5) }");

// A black panel on the item `slot`.
QString anchored(bool inLayer, const QString &content = {})
{
    return QString("ScreenAnchor3D { id: anchor; target: slot; %1 { Rectangle { x: -width / 2; y: -height / 2;"
                   "width: anchor.width; height: anchor.height; color: 'black'; %2 } } }")
        .arg(inLayer ? "ShadowLayer" : "Node", content);
}

// How many pixels differ between the panel and a flat Rectangle on its target. A pixel whose middle is on the edge may
// fall either way, so those are not counted.
int missedPixels(Scene &scene, const QImage &drawn)
{
    const double ratio = scene.window()->devicePixelRatio();
    const QRectF slot = scene.run("slot.mapToItem(null, 0, 0, slot.width, slot.height)").toRectF();
    const QRectF area(slot.topLeft() * ratio, slot.size() * ratio);
    int missed = 0;
    for (int y = 0; y < drawn.height(); ++y) {
        for (int x = 0; x < drawn.width(); ++x) {
            const QPointF middle(x + 0.5, y + 0.5);
            const int grey = qGray(drawn.pixel(x, y));
            missed += area.adjusted(0.05, 0.05, -0.05, -0.05).contains(middle) && grey != 0;
            missed += !area.adjusted(-0.05, -0.05, 0.05, 0.05).contains(middle) && grey != 255;
        }
    }
    return missed;
}

// Thin white strokes lose their bright pixels to any blur.
int brightPixels(const QImage &image)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += qGray(image.pixel(x, y)) > 160;
    }
    return count;
}

} // namespace

class TestAnchor : public QObject
{
    Q_OBJECT

private slots:
    void aPanelCoversItsTarget_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<bool>("inLayer");
        QTest::newRow("in a layer") << QString(turned) << true;
        QTest::newRow("in a plain view") << QString(turned) << false;
        QTest::newRow("orthographic") << "Node { y: 50; eulerRotation.y: 70; OrthographicCamera { id: eye; z: 300; "
                                         "horizontalMagnification: 3; verticalMagnification: 2 } }"
                                      << true;
        QTest::newRow("in metres")
            << "PerspectiveCamera { id: eye; y: 1.5; clipNear: 0.1; clipFar: 50; fieldOfView: 35 }" << false;
    }
    void aPanelCoversItsTarget()
    {
        QFETCH(const QString, camera);
        QFETCH(const bool, inLayer);
        Scene scene(
            QString("import QtQuick.Layouts; Item { property real share: 60;"
                    "%1 { id: view; anchors.fill: parent; anchors.leftMargin: 8; camera: eye; %2"
                    "Node { id: holder; x: 2; eulerRotation.x: 30; scale: Qt.vector3d(2, 2, 2); %3 } }"
                    "RowLayout { id: row; anchors.fill: parent; anchors.margins: 20; transform: Translate { id: slide }"
                    "Item { Layout.preferredWidth: share } Item { id: slot; Layout.fillWidth: true; "
                    "Layout.preferredHeight: 51 } } }")
                .arg(inLayer ? "ShadowView" : "View3D", camera, anchored(inLayer)),
            {200, 160});
        QCOMPARE(missedPixels(scene, scene.settled()), 0);
        for (const char *step :
             {"share = 41", "share = 12", "eye.x += 3", "eye.eulerRotation.z += 0.04", "eye.eulerRotation.y -= 170",
              "holder.eulerRotation.y = 45", "slide.y = -12", "row.scale = 0.5", "row.scale = 1"}) {
            scene.run(step);
            QVERIFY2(missedPixels(scene, scene.frame()) == 0, step);
        }
        for (int frame = 0; frame < 12; ++frame) {
            scene.run("eye.eulerRotation.z += 0.01; eye.eulerRotation.x += 0.01");
            QCOMPARE(missedPixels(scene, scene.frame()), 0);
        }
        scene.resize({280, 120});
        QCOMPARE(missedPixels(scene, scene.frame()), 0);
        QVERIFY(comesToRest(scene.window()));
    }

    void textIsAsSharpAsFlatText_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::newRow("plain") << "";
        QTest::newRow("clipped") << "clip: true; Rectangle { y: 28; width: 10; height: 50; color: 'black' }";
    }
    void textIsAsSharpAsFlatText()
    {
        QFETCH(const QString, holder);
        const QString label = "Item { x: 3; y: 5; width: 141; height: 31;" + holder
            + "Text { x: 2; text: '1, Illinois Hamburg'; color: 'white'; font.pixelSize: 13 } }";
        Scene scene(
            "Item { ShadowView { id: view; anchors.fill: parent; camera: eye;" + turned + anchored(true, label)
                + "} Rectangle { id: slot; x: 13; y: 21; width: 171; height: 60; color: 'black'; visible: false;"
                + label + "} }",
            {200, 120});
        const double ratio = scene.window()->devicePixelRatio();
        const QRect inside(QPoint(15, 23) * ratio, QSize(165, 54) * ratio);
        scene.settled();
        scene.run("eye.eulerRotation.y += 3");
        const QImage panel = scene.frame().copy(inside);
        scene.run("slot.visible = true; view.visible = false");
        const QImage flat = scene.settled().copy(inside);
        keep(panel, "panel-text");
        QVERIFY(brightPixels(flat) > 100);
        // Qt draws the glyphs of a clipped item as it does flat ones. The others it antialiases with the shader of its
        // 3D scenes, which is a little softer, so they are compared with those of a plain view.
        const QString plain =
            plainView("Node { Rectangle { x: -87; y: -39; width: 171; height: 60; color: 'black';" + label + "} }");
        COMPARE_NEAR(difference(panel, holder.isEmpty() ? Scene(plain, {200, 120}).settled().copy(inside) : flat), 0,
                     8);
        QCOMPARE_GE(brightPixels(panel), 0.85 * brightPixels(flat));
    }

    void withNoTargetItFollowsTheView()
    {
        Scene scene("View3D { id: view; camera: eye;" + turned
                    + "ScreenAnchor3D { id: anchor; distance: 300; Node { id: corner; x: anchor.width / 2; y: "
                      "anchor.height / 2 } } }");
        scene.settled();
        QCOMPARE(scene.run("Qt.size(anchor.width, anchor.height)").toSizeF(), QSizeF(200, 150));
        const auto seen = scene.run("eye.mapToViewport(corner.scenePosition)").value<QVector3D>();
        COMPARE_NEAR(seen.x(), 1, 0.005);
        COMPARE_NEAR(seen.y(), 0, 0.005);
        COMPARE_NEAR(scene.run("eye.mapPositionFromScene(anchor.scenePosition).z").toDouble(), -300, 0.01);
    }

    void theCameraAndTheTargetMayBeReplaced()
    {
        Scene scene("Item { id: top; property Item slot: first.item; ShadowView { id: view; anchors.fill: parent; "
                    "camera: rig.item;"
                    "Loader3D { id: rig; sourceComponent:"
                        + turned + "} OrthographicCamera { id: second; x: -400 }" + anchored(true)
                        + "} Loader { id: first; sourceComponent: Item { x: 20; y: 20; width: 60; height: 40 } }"
                          "Item { id: other; x: 100; y: 60; width: 80; height: 80 } }",
                    {200, 160});
        QCOMPARE(missedPixels(scene, scene.settled()), 0);
        scene.run("view.camera = second; rig.active = false");
        QCOMPARE(missedPixels(scene, scene.frame()), 0);
        scene.run("first.active = false");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(Plane::darkness(scene.frame()).at(2, 2), 1);
        scene.run("slot = other");
        QCOMPARE(missedPixels(scene, scene.frame()), 0);
    }

    void whatCannotWorkIsNamed()
    {
        expectWarning(2, "ScreenAnchor3D: It sets its own position");
        expectWarning(3, "ScreenAnchor3D: distance is 20000, so it is drawn as");
        expectWarning(4, "ScreenAnchor3D: It holds the view's camera");
        Scene scene(R"(Item { View3D { anchors.fill: parent; camera: eye; PerspectiveCamera { id: eye }
            ScreenAnchor3D { x: 5 }
            ScreenAnchor3D { distance: 20000 } }
            View3D { anchors.fill: parent; camera: held; ScreenAnchor3D { PerspectiveCamera { id: held } } } })");
        scene.settled();
        QVERIFY(comesToRest(scene.window()));
    }
};

QTEST_MAIN(TestAnchor)
#include "tst_anchor.moc"
