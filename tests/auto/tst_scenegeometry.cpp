// Where a cast shadow in the scene falls, against rays that are traced on the CPU.
#include "models.h"
#include "reference.h"
#include "scene.h"
#include "traced.h"

#include <QTemporaryDir>

#include <cmath>

namespace {

const QSize viewSize(400, 300);

// A table with a box on it, a ball, and a pole whose shadow crosses both.
TracedScene stillLife(float floorSize = 900)
{
    TracedScene scene;
    scene.solids = {{{0, 0, 0}, {floorSize, 0, floorSize}},
                    {{0, 95, 0}, {200, 10, 140}},
                    {{0, 45, 0}, {30, 90, 30}},
                    {{-42, 125, 0}, {50, 50, 50}},
                    {{190, 60, -20}, {120, 120, 120}, true},
                    {{-170, 130, 90}, {16, 260, 16}}};
    return scene;
}

TracedScene room()
{
    TracedScene scene;
    scene.light = TracedScene::Point;
    scene.lightPosition = {10, 190, -60};
    scene.eye = {30, 240, 380};
    scene.eyeRotation = {-8, 5, 0};
    scene.solids = {{{0, 0, 0}, {800, 0, 800}},
                    {{0, 405, 0}, {800, 10, 800}},
                    {{0, 200, -405}, {800, 400, 10}},
                    {{-405, 200, 0}, {10, 400, 800}},
                    {{405, 200, 0}, {10, 400, 800}}};
    for (int i = 0; i < 9; ++i) {
        const float angle = float(i) * 0.7F;
        scene.solids.append(
            {{170 * std::cos(angle), float(40 + i % 3 * 130), 170 * std::sin(angle) - 60}, {40, 80, 40}});
    }
    return scene;
}

#define VERIFY_TRACED(traced, picture, ...)                                                                            \
    do {                                                                                                               \
        const QImage &picture_ = (picture);                                                                            \
        keep(picture_, QString("%1 %2").arg(QTest::currentTestFunction(), QTest::currentDataTag()));                   \
        const TracedScene::Verdict verdict_ = (traced).judge(picture_, __VA_ARGS__);                                   \
        QVERIFY(verdict_.lit > 2000 && verdict_.shaded > 1000);                                                        \
        COMPARE_NEAR(verdict_.wrongAtSeams, 0, 15);                                                                    \
        QVERIFY2(verdict_.wrong == 0,                                                                                  \
                 qPrintable(QString("%1 pixels are wrong, from %2, %3")                                                \
                                .arg(verdict_.wrong)                                                                   \
                                .arg(verdict_.firstWrong.x())                                                          \
                                .arg(verdict_.firstWrong.y())));                                                       \
    } while (false)

} // namespace

class TestSceneGeometry : public QObject
{
    Q_OBJECT

private slots:
    // This also finds acne, a gap at a foot, and a second shade where casters overlap.
    void edgesAreWithinAPixel_data()
    {
        QTest::addColumn<TracedScene>("traced");
        TracedScene scene = stillLife();
        QTest::newRow("sun") << scene;
        scene.lightRotation = {-90, 0, 0};
        scene.solids.removeLast();
        scene.solids.removeAt(2);
        scene.solids.removeAt(2);
        scene.solids[1].size.setY(0);
        QTest::newRow("sun overhead") << scene;
        scene = stillLife();
        scene.lightRotation = {-8, -70, 0};
        QTest::newRow("low sun") << scene;
        scene.solids = {scene.solids[0], {{-60, 40, 0}, {0.2F, 80, 300}}, {{100, 60, 60}, {200, 120, 0.2F}}};
        scene.lightRotation = {-35, -130, 0};
        QTest::newRow("thin walls") << scene;
        scene = stillLife();
        scene.light = TracedScene::Point;
        scene.lightPosition = {-260, 420, 200};
        QTest::newRow("lamp") << scene;
        scene.light = TracedScene::Spot;
        scene.lightRotation = {-70, -50, 0};
        QTest::newRow("spot") << scene;
        QTest::newRow("lamp in a room") << room();
        scene = stillLife();
        for (TracedScene::Solid &solid : scene.solids)
            solid.centre.setZ(solid.centre.z() - 80000);
        scene.eye.setZ(scene.eye.z() - 80000);
        QTest::newRow("far from the origin") << scene;
    }
    void edgesAreWithinAPixel()
    {
        QFETCH(const TracedScene, traced);
        Scene scene(traced.qml(), viewSize);
        VERIFY_TRACED(traced, scene.settled(), 1);
    }

    void aVastFloorChangesNothing()
    {
        TracedScene traced = stillLife(1500);
        Scene scene(traced.qml("softness: 0.1"), viewSize);
        const QImage small = scene.settled();
        scene.run("solid0.scale = Qt.vector3d(500, 500, 1)");
        // Rounding can move one of a penumbra's samples across an edge.
        COMPARE_NEAR(pixelsApart(scene.settled(), small, 8), 0, 5);
        scene.run("shadow.softness = 0");
        VERIFY_TRACED(stillLife(50000), scene.settled(), 1);
    }

    void aStreetIsSharpNearby()
    {
        TracedScene traced;
        traced.eye = {0, 170, 0};
        traced.eyeRotation = {-8, 4, 0};
        traced.lightRotation = {-35, -70, 0};
        traced.solids = {{{0, 0, 0}, {200000, 0, 200000}}};
        for (int i = 0; i < 200; ++i) {
            const auto height = float(400 + i % 3 * 100);
            const int row = i / 2;
            traced.solids.append({{i % 2 ? 700.F : -700.F, height / 2, float(-400 - row * 700)}, {400, height, 500}});
        }
        Scene scene(traced.qml(), {1280, 720});
        const QImage picture = scene.settled();
        // The shadows go on to the horizon, which is at y = 272.
        const Plane darkness = Plane::darkness(picture);
        double farthest = 0;
        for (int x = 660; x < 682; ++x)
            farthest = std::max(farthest, darkness.at(x, 276));
        QVERIFY(farthest > 0.5);
        // These walls are lit down to their feet, where the view grazes the floor.
        QCOMPARE(Plane::darkness(picture.copy(820, 310, 100, 35)).sum(), 0);
        traced.solids.resize(13);
        VERIFY_TRACED(traced, picture, 2, 2500);
    }

    void aTerrainHasNoAcne_data()
    {
        QTest::addColumn<QString>("shadow");
        // No slope is steeper than 10 degrees. A soft sun is 6 degrees wide on each side, and must clear them too.
        QTest::addColumn<float>("sun");
        QTest::newRow("sharp") << "softness: 0" << 12.F;
        QTest::newRow("soft") << "softness: 0.1" << 17.F;
    }
    void aTerrainHasNoAcne()
    {
        QFETCH(const QString, shadow);
        QFETCH(const float, sun);
        const auto vertex = [](int i, int j) {
            const auto x = float(i * 25);
            const auto z = float(j * 25);
            return Vertex{{x, 9 * std::sin(x / 70) + 6 * std::cos(z / 50), z},
                          QVector3D(-9 * std::cos(x / 70) / 70, 1, 6 * std::sin(z / 50) / 50).normalized(),
                          {}};
        };
        QList<Vertex> triangles;
        for (int i = -40; i < 40; ++i) {
            for (int j = -40; j < 40; ++j)
                triangles += {vertex(i, j),     vertex(i, j + 1), vertex(i + 1, j),
                              vertex(i + 1, j), vertex(i, j + 1), vertex(i + 1, j + 1)};
        }
        const QTemporaryDir folder;
        writeMesh(folder.filePath("terrain.mesh"), triangles);
        TracedScene traced;
        traced.lightRotation = {-sun, -60, 0};
        traced.solids = {{{0, 40, 0}, {60, 80, 60}}};
        QString qml = traced.qml(shadow).replace("formShade: 1", "formShade: 0");
        qml.insert(qml.lastIndexOf('}'),
                   QString("Model { source: 'file:%1'; materials: white }").arg(folder.filePath("terrain.mesh")));
        Scene scene(qml, viewSize);
        QVERIFY(Plane::darkness(scene.settled()).sum() > 500);
        scene.run("solid0.visible = false");
        QImage white(viewSize, QImage::Format_RGB32);
        white.fill(Qt::white);
        keep(scene.settled(), QString("terrain %1").arg(QTest::currentDataTag()));
        COMPARE_NEAR(difference(scene.frame(), white), 0, 2);
    }

    void aBallHasNoAcne()
    {
        TracedScene traced;
        traced.solids = {{{0, 0, 0}, {400, 400, 400}, true}};
        Scene scene(traced.qml().replace("formShade: 1", "formShade: 0"), viewSize);
        QImage white(viewSize, QImage::Format_RGB32);
        white.fill(Qt::white);
        for (const char *setting : {"shadow.softness = 0", "shadow.softness = 0.1", "shadow.softness = 1"}) {
            scene.run(setting);
            COMPARE_NEAR(difference(scene.settled(), white), 0, 2);
        }
        scene.run("shadow.formShade = 0.5; shadow.softness = 0");
        COMPARE_COLOR(scene.settled().pixel(262, 222), QColor(127, 127, 127), 2);
    }

    void aBulbDoesNotBlockItsOwnLight_data()
    {
        QTest::addColumn<QString>("material");
        QTest::newRow("solid") << "white";
        QTest::newRow("not known to be closed")
            << "white; instancing: InstanceList { instances: InstanceListEntry {} }";
        QTest::newRow("with clear texels") << "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; "
                                              "baseColorMap: Texture { source: 'data/almostwhite.png' } }";
    }
    void aBulbDoesNotBlockItsOwnLight()
    {
        QFETCH(const QString, material);
        const TracedScene traced = room();
        QString qml = traced.qml();
        qml.insert(qml.lastIndexOf('}'),
                   "Model { source: '#Sphere'; position: light.position; receivesShadows: false; "
                   "scale: Qt.vector3d(0.1, 0.1, 0.1); materials: "
                       + material + " }");
        Scene scene(qml, viewSize);
        VERIFY_TRACED(traced, scene.settled(), 1);
    }

    // The camera looks straight down, and moves by whole pixels and by parts of one.
    void edgesDoNotCrawl()
    {
        Scene scene(
            plainView("DirectionalLight { eulerRotation: Qt.vector3d(-20, -25, 0); CastShadow3D { color: 'black'; "
                      "softness: 0 } }"
                      + slab(0, 0, 9000, 9000, "z: -100; materials: white") + "Repeater3D { model: 12;"
                      + slab(0, 0, 60, 60,
                             "position: Qt.vector3d(index * 90 - 500, 0, 0); eulerRotation.z: 8; materials: white")
                      + "}"),
            viewSize);
        const QImage first = scene.settled();
        QVERIFY(Plane::darkness(first).sum() > 5000);
        for (const int x : {1, 2, 7, 30, 91}) {
            scene.run(QString("camera.x = %1 - 0.4").arg(x));
            scene.frame();
            scene.run(QString("camera.x = %1").arg(x));
            COMPARE_NEAR(difference(scene.frame().copy(0, 0, 300, 300), first.copy(x, 0, 300, 300)), 0, 3);
        }
    }

    void thePenumbraIsTheSoftnessTimesTheGap_data()
    {
        QTest::addColumn<QString>("light");
        QTest::addColumn<QString>("material");
        QTest::addColumn<double>("softness");
        QTest::addColumn<double>("gap");
        const QString sun = "DirectionalLight {";
        const QString glass = "PrincipledMaterial { baseColor: '#fe000000'; alphaMode: PrincipledMaterial.Blend }";
        QTest::newRow("near") << sun << "white" << 0.1 << 60.;
        QTest::newRow("far") << sun << "white" << 0.1 << 300.;
        QTest::newRow("very soft") << sun << "white" << 0.6 << 150.;
        QTest::newRow("lamp") << "PointLight { z: 1100;"
                              << "white" << 0.2 << 200.;
        QTest::newRow("translucent") << sun << glass << 0.2 << 200.;
    }
    void thePenumbraIsTheSoftnessTimesTheGap()
    {
        QFETCH(const QString, light);
        QFETCH(const QString, material);
        QFETCH(const double, softness);
        QFETCH(const double, gap);
        // The caster is behind the camera.
        Scene scene(plainView(light + QString("CastShadow3D { color: 'black'; softness: %1 } }").arg(softness)
                              + slab(0, 0, 2000, 2000, "z: 450; materials: white")
                              + slab(-300, 0, 600, 900, QString("z: %1; materials: %2").arg(450 + gap).arg(material))),
                    viewSize);
        const Plane drawn = Plane::darkness(scene.settled());
        const double sigma = softness * gap / 2.563;
        double worst = 0;
        for (int x = 0; x < 400; ++x) {
            double mean = 0;
            for (int y = 134; y < 166; ++y)
                mean += drawn.at(x, y) / 32;
            const double expected = gaussianShare(x + 0.5 - 200, 1e6, sigma);
            COMPARE_NEAR(mean, expected, 0.035);
            worst = std::max(worst, std::abs(drawn.at(x, 150) - expected));
        }
        // Each pixel has its own few samples.
        COMPARE_NEAR(worst, 0, 0.13);
    }

    void whatIsNearStaysDarkUnderTheRimOfWhatIsFar()
    {
        Scene scene(plainView("DirectionalLight { CastShadow3D { color: 'black'; softness: 0.3 } } "
                              + slab(0, 0, 2000, 2000, "z: 488; materials: white")
                              + slab(20, 0, 90, 90, "z: 493; materials: white")
                              + slab(-300, 0, 600, 900, "z: 838; materials: white")),
                    viewSize);
        const QImage picture = scene.settled();
        keep(picture, "near under far");
        for (int x = 203; x < 262; ++x)
            COMPARE_COLOR(picture.pixel(x, 150), Qt::black, 6);
    }
};

QTEST_MAIN(TestSceneGeometry)
#include "tst_scenegeometry.moc"
