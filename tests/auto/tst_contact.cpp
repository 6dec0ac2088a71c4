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
        const auto sigma = [](double height) { return 0.3 * (height + 10) / 2.563; };
        for (const double height : {0.0, 15.0, 45.0}) {
            scene.run(QString("box.y = %1").arg(height));
            const Plane shadow = Plane::darkness(scene.frame());
            // The box's half width, and its footprint blurred as if it were at some height.
            const double half = 40 + (height == 0 ? sigma(0) : 0);
            const auto blurred = [&](double x, double at) {
                return (1 - height / 100) * gaussianShare(-half - x, half - x, sigma(at))
                    * gaussianShare(-half, half, sigma(at));
            };
            for (int x = 110; x < 200; ++x) {
                const double own = blurred(x + 0.5 - 110, height);
                double expected = own;
                for (const auto &[at, share] : {std::pair(15.0, 0.2), {45.0, 0.35}, {100.0, 0.45}})
                    expected += share * std::max(blurred(x + 0.5 - 110, std::max(at, height)) - own, 0.0);
                // An edge is known to half a pixel.
                const double slope = blurred(x - 110, height) - blurred(x + 1 - 110, height);
                COMPARE_NEAR(shadow.at(x, 67), expected, 0.02 + slope / 2);
            }
            COMPARE_NEAR((shadow.centroid() - QPointF(110, 67)).manhattanLength(), 0, 0.5);
        }
        scene.run("box.y = 100");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
    }

    void itReachesOutFromUnderABox()
    {
        Scene scene(grounded("Model { source: '#Cube'; x: -100; y: 50; materials: red }", ""), {400, 300});
        const Plane shadow = Plane::darkness(scene.settled());
        QVERIFY(shadow.sample({153, 150}) >= 0.25);
        QVERIFY(shadow.sample({250, 150}) < 0.05);
        for (int x = 100; x < 399; ++x)
            QVERIFY(shadow.at(x + 1, 150) <= shadow.at(x, 150) + 1 / 255.0);

        scene.run("shadow.softness = 0");
        const Plane footprint({400, 300}, [](int x, int y) { return QRect(50, 100, 100, 100).contains(x, y); });
        const Plane bare = Plane::darkness(scene.frame());
        COMPARE_NEAR(bare.sum(), footprint.sum(), 20);
        QCOMPARE(bare.at(151, 150), 0);
        QCOMPARE(bare.at(148, 150), 1);
    }

    void theRangeIsTheLayersHeightByDefault()
    {
        Scene scene(grounded(box, "softness: 0.1; y: -10"));
        COMPARE_NEAR(Plane::darkness(scene.settled()).at(110, 67), 0.75, 0.02);
    }

    void itFollowsInTheSameFrame()
    {
        Scene scene(grounded(box, "range: 100; softness: 0"));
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

    // The casters' bounds set its texels, and a vertex shader leaves those unknown. A ToonMaterial's keeps the shape.
    void aMaterialThatComesLaterCounts()
    {
        const QString materials = "ToonMaterial { id: toon } CustomMaterial { id: moved; shadingMode: "
                                  "CustomMaterial.Unshaded; vertexShader: 'data/aside.vert'; fragmentShader: "
                                  "'data/black.frag' }";
        const QString small = QString(box).replace("0.8", "0.1");
        Scene scene(grounded(small + materials));
        const QImage plain = scene.settled();
        scene.run("box.materials = [toon]");
        QCOMPARE_LE(difference(scene.settled(), plain), 1);
        scene.run("box.materials = [moved]");
        const QImage moved = scene.settled();
        COMPARE_NEAR((Plane::darkness(moved).centroid() - QPointF(80, 67)).manhattanLength(), 0, 1);
        QCOMPARE_LE(difference(moved, Scene(grounded(QString(small).replace("red", "moved") + materials)).settled()),
                    1);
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

    // The shadow moves as its layer lets go of it, when that layer can no longer be read.
    void itsLayerMayBeDestroyedFirst()
    {
        Scene scene(grounded("x: 5;" + box));
        QVERIFY(Plane::darkness(scene.settled()).sum() > 6000);
        const std::unique_ptr<QObject> shadow(scene.object("shadow"));
        QObject *layer = shadow->parent();
        shadow->setParent(nullptr);
        delete layer;
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
    }
};

QTEST_MAIN(TestContact)
#include "tst_contact.moc"
