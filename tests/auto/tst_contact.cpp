#include "reference.h"
#include "scene.h"

#include "drawcounter.h"

namespace {

// Seen from above, with the layer's content hidden: x is to the right and z down.
QString grounded(const QString &content, const QString &shadow = "range: 100")
{
    return flatView("ShadowLayer { contentVisible: false; ContactShadow3D { id: shadow; color: 'black';" + shadow + "}"
                    + content + "}")
        .replace("id: camera; z: 500", "id: camera; y: 500; eulerRotation.x: -90");
}

const QString box =
    "Model { id: box; source: '#Cube'; pivot.y: -50; x: 10; z: -8; scale: Qt.vector3d(0.8, 0.4, 0.8); materials: red }";

} // namespace

class TestContact : public QObject
{
    Q_OBJECT

private slots:
    void itIsSofterAndFainterWithHeight()
    {
        Scene scene(grounded(box, "range: 100; softness: 0.3"));
        scene.settled();
        for (const double height : {0.0, 15.0, 30.0, 45.0}) {
            scene.run(QString("box.y = %1").arg(height));
            const Plane shadow = Plane::darkness(scene.frame());
            const double depth = 1 - height / 100;
            const auto crossing = [&](double level) { return shadow.crossing({110, 67}, {199, 67}, level * depth); };
            COMPARE_NEAR(shadow.at(110, 67), depth, 0.02);
            COMPARE_NEAR(crossing(0.5), 40, 1);
            COMPARE_NEAR((crossing(0.1) - crossing(0.9)) / (0.3 * (height + 10)), 1, 0.2);
            COMPARE_NEAR((shadow.centroid() - QPointF(110, 67)).manhattanLength(), 0, 0.5);
        }
        scene.run("box.y = 100");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
    }

    void theRangeIsTheLayersHeightByDefault()
    {
        Scene scene(grounded(box, "softness: 0.1; y: -10"));
        COMPARE_NEAR(Plane::darkness(scene.settled()).at(110, 67), 0.75, 0.02);
    }

    void itFollowsInTheSameFrame()
    {
        Scene scene(grounded(box));
        scene.settled();
        QTest::qWait(300);
        scene.run("box.x = -40");
        COMPARE_NEAR(Plane::darkness(scene.frame()).centroid().x(), 60, 0.5);
        scene.run("box.pivot.y = 0; box.scale = Qt.vector3d(1, 1, 1); box.eulerRotation.x = -90; red.cullMode = "
                  "Material.NoCulling; box.source = Qt.resolvedUrl('data/wedge.mesh')");
        const Plane wedge = Plane::darkness(scene.frame());
        COMPARE_NEAR(wedge.sum(), 1000, 60);
        COMPARE_NEAR(wedge.centroid().y(), 67 + 10 / 3.0, 1);
    }

    void theCameraDoesNotDrawItAgain()
    {
        Scene scene(grounded(box + "Node { Text { text: 'label' } }"));
        DrawCounter counter(scene.window());
        scene.settled();
        counter.takeViews();
        scene.run("camera.x = 20; camera.horizontalMagnification = camera.verticalMagnification = 0.4");
        COMPARE_NEAR(Plane::darkness(scene.settled()).centroid().x(), 96, 0.5);
        QCOMPARE(counter.takeViews(), QSet<const QQuickItem *>{scene.root()});
    }

    void itLiesOnItsPlaneInPerspective()
    {
        Scene scene(grounded(box, "range: 100; softness: 0")
                        .replace("OrthographicCamera { id: camera; y: 500; eulerRotation.x: -90 }",
                                 "PerspectiveCamera { y: 50; z: 132; fieldOfView: 90 }"));
        const Plane shadow = Plane::darkness(scene.settled());
        COMPARE_NEAR(shadow.crossing({105, 149}, {105, 75}), 74 - 75 * 50 / 100.0, 0.7);
        COMPARE_NEAR(shadow.crossing({105, 1}, {105, 149}), 74 + 75 * 50 / 180.0, 0.7);
    }

    void anEmptyOrFlatLayerIsHarmless()
    {
        Scene scene(grounded(box, ""));
        scene.settled();
        scene.run("box.scale.y = 0");
        COMPARE_NEAR(Plane::darkness(scene.frame()).sum(), 6400, 200);
        for (const char *change : {"box.scale = Qt.vector3d(0, 0, 0)", "box.visible = false"}) {
            scene.run(change);
            QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
        }
    }
};

QTEST_MAIN(TestContact)
#include "tst_contact.moc"
