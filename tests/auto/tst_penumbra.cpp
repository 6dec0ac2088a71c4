// The penumbra of a cast shadow in the scene, against its definition.
#include "drawcounter.h"
#include "reference.h"
#include "scene.h"
#include "traced.h"

#include <QRandomGenerator>

#include <cmath>

namespace {

const QSize viewSize(400, 300);

// Things on a floor, plates at many heights, thin poles, a crown of leaves and a window, under a light of any kind.
TracedScene randomScene(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto between = [&](float low, float high) { return low + float(random.generateDouble()) * (high - low); };
    const auto turned = [&](float tilt) {
        return QQuaternion::fromEulerAngles({between(-tilt, tilt), between(0, 180), between(-tilt, tilt)});
    };
    TracedScene scene;
    scene.eye = {0, 380, 330};
    scene.eyeRotation = {-50, 0, 0};
    scene.light = TracedScene::Light(seed % 3);
    scene.lightRotation = {between(-75, -40), between(50, 310), 0};
    const QQuaternion light = QQuaternion::fromEulerAngles(scene.lightRotation);
    const QVector3D toLight = light * QVector3D(0, 0, 1);
    scene.lightPosition = toLight * (between(750, 1000) / toLight.y());
    // A point at this height whose shadow the camera sees.
    const auto above = [&](float height) {
        const QVector3D foot{between(-230, 230), 0, between(-200, 150)};
        const QVector3D way = scene.light == TracedScene::Directional ? toLight : scene.lightPosition - foot;
        return foot + way * (height / way.y());
    };

    scene.solids = {{{0, 0, 0}, {1400, 0, 1400}}};
    for (int i = 0; i < 4; ++i) {
        const float height = between(20, 90);
        const QVector3D size =
            i == 0 ? QVector3D(height, height, height) : QVector3D{between(30, 90), height, between(30, 90)};
        scene.solids.append({above(0) + QVector3D(0, height / 2, 0), size, i == 0, {}, turned(0)});
    }
    for (int i = 0; i < 6; ++i)
        scene.solids.append({above(12 * std::exp2(float(i) * 0.9F + between(0, 0.6F))),
                             {between(30, 110), 2, between(15, 60)},
                             false,
                             {},
                             turned(10)});
    for (int i = 0; i < 3; ++i) {
        const float width = between(3, 8);
        scene.solids.append({above(0) + QVector3D(0, 125, 0), {width, 250, width}, false, {}, turned(0)});
    }
    const QVector3D crown = above(between(200, 320));
    for (int i = 0; i < 40; ++i)
        scene.solids.append({crown + QVector3D{between(-70, 70), between(-50, 50), between(-70, 70)},
                             {24, 0.5F, 13},
                             false,
                             {},
                             turned(50)});
    const QVector3D window = above(between(380, 450));
    const QQuaternion frame = light * QQuaternion::fromEulerAngles(between(-30, 30), 0, between(0, 90));
    for (const float offset : {-70.F, 0.F, 70.F}) {
        const float width = offset == 0 ? 5 : 24;
        scene.solids.append({window + frame * QVector3D(offset, 0, 0), {width, 164, 6}, false, {}, frame});
        scene.solids.append({window + frame * QVector3D(0, offset, 0), {164, width, 6}, false, {}, frame});
    }
    return scene;
}

// By how many levels the second picture is brighter than the first, at most; and at how many pixels by more than 5 %.
std::pair<int, int> brightening(const QImage &before, const QImage &after)
{
    int most = 0;
    int count = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const int change = qRed(after.pixel(x, y)) - qRed(before.pixel(x, y));
            most = std::max(most, change);
            count += int(change > 13);
        }
    }
    return {most, count};
}

// A wall that fills the view, and a light that shines straight at it. Casters above z = 500 are behind the camera.
QString wallUnder(const QString &light, double softness, const QString &casters, const QString &material = "white")
{
    return plainView(light + QString("CastShadow3D { id: shadow; color: 'black'; softness: %1 } }").arg(softness)
                     + slab(0, 0, 3000, 3000, "z: 485; materials: " + material) + casters);
}

const QString sun = "DirectionalLight {";

} // namespace

class TestPenumbra : public QObject
{
    Q_OBJECT

private slots:
    void itIsWhatRaysFind_data()
    {
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<float>("softness");
        const int count =
            qEnvironmentVariableIsSet("SHADOWS3D_PENUMBRAS") ? qEnvironmentVariableIntValue("SHADOWS3D_PENUMBRAS") : 4;
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << quint32(seed) << std::array{0.1F, 0.3F, 0.05F, 0.2F}.at(seed / 3 % 4);
    }
    void itIsWhatRaysFind()
    {
        QFETCH(const quint32, seed);
        QFETCH(const float, softness);
        const TracedScene traced = randomScene(seed);
        Scene scene(traced.qml(QString("softness: %1").arg(softness)), viewSize);
        const QImage picture = scene.settled();
        const TracedScene::Errors errors = traced.compare(picture, softness);
        keep(picture, QString("penumbra %1").arg(seed));
        keep(errors.traced, QString("penumbra %1 traced").arg(seed));
        qInfo("mean %.2f %%, or %.2f %% in the %.0f %% that is penumbra; %.2f %% of pixels are off by a tenth",
              100 * errors.mean, 100 * errors.meanInPenumbra, 100 * errors.inPenumbra, 100 * errors.overTenth);
        QVERIFY(errors.inPenumbra > 0.1);
        COMPARE_NEAR(errors.mean, 0, 0.02);
        COMPARE_NEAR(errors.overTenth, 0, 0.01);
    }

    void aHighCasterCutsNoHole_data()
    {
        QTest::addColumn<double>("gap");
        QTest::newRow("in a hard shadow") << 16.;
        QTest::newRow("in a soft shadow") << 90.;
    }
    void aHighCasterCutsNoHole()
    {
        QFETCH(const double, gap);
        Scene scene(wallUnder(sun, 0.1,
                              slab(0, 0, 16, 900, QString("z: %1; materials: white").arg(485 + gap))
                                  + slab(0, 0, 900, 20, "id: bar; z: 1050; visible: false; materials: white")),
                    viewSize);
        const QImage alone = scene.settled();
        scene.run("bar.visible = true");
        const QImage crossed = scene.settled();
        QVERIFY(qRed(crossed.pixel(100, 150)) < 200 && qRed(alone.pixel(200, 150)) < 20);
        // The bar makes the map larger, and its texels coarser, which moves an edge by a part of a pixel.
        COMPARE_NEAR(brightening(alone, crossed).first, 0, 8);
    }

    void addingCastersBrightensNothing()
    {
        TracedScene traced = randomScene(6);
        // The crown and the window are out of sight, and shade the rest.
        constexpr int lowSolids = 14;
        for (qsizetype i = lowSolids; i < traced.solids.size(); ++i) {
            traced.solids[i].centre += QQuaternion::fromEulerAngles(traced.lightRotation) * QVector3D(0, 0, 400);
            traced.solids[i].more = "castsShadows: view.objectName === 'all'";
        }
        Scene scene(traced.qml("softness: 0.1"), viewSize);
        const QImage few = scene.settled();
        scene.run("view.objectName = 'all'");
        const QImage all = scene.settled();
        keep(few, "few casters");
        keep(all, "all casters");
        QVERIFY(brightening(all, few).second > 5000);
        QCOMPARE(brightening(few, all).second, 0);
    }

    void whatIsFarChangesNothingNear()
    {
        TracedScene traced;
        traced.eye = {0, 330, 850};
        traced.eyeRotation = {-9, 0, 0};
        traced.lightRotation = {-35, -60, 0};
        traced.solids = {{{0, 0, -28000}, {120000, 0, 64000}}};
        for (int i = 0; i < 40; ++i) {
            const QVector3D foot(i % 2 ? 850 : -650, 0, float(240 - i * 600));
            const QString more = i > 0 ? "visible: view.objectName === 'all'" : "";
            traced.solids.append({foot + QVector3D(0, 200, 0), {30, 400, 30}, false, more});
            traced.solids.append({foot + QVector3D(0, 480, 0), {160, 160, 160}, true, more});
        }
        Scene scene(traced.qml("softness: 0.1").replace("'black'", "'#a0000000'"), {640, 360});
        const QRect nearest(80, 215, 320, 145);
        const QImage one = scene.settled();
        scene.run("view.objectName = 'all'");
        const QImage all = scene.settled();
        keep(one, "one pole");
        keep(all, "all poles");
        QVERIFY(Plane::darkness(one.copy(nearest)).sum() > 300);
        COMPARE_NEAR(difference(one.copy(nearest), all.copy(nearest)), 0, 8);
    }

    // The boxes are about 3 px high. A penumbra moves darkness about, so their shadows have as much as hard ones do.
    void aLowCasterKeepsItsShadow()
    {
        Scene scene(R"(View3D { camera: eye
            PerspectiveCamera { id: eye; y: 1600; z: 1600; eulerRotation.x: -45; fieldOfView: 40; clipFar: 9000 }
            DirectionalLight { eulerRotation: Qt.vector3d(-40, -70, 0); CastShadow3D { id: shadow; color: 'black' } }
            DefaultMaterial { id: white; lighting: DefaultMaterial.NoLighting }
            Model { source: '#Rectangle'; eulerRotation.x: -90; scale: Qt.vector3d(40, 40, 1); materials: white }
            Repeater3D { model: 48
                Model { source: '#Cube'; x: index % 8 * 230 - 850; y: 15; z: Math.floor(index / 8) * 250 - 700
                        scale: Qt.vector3d(0.5, 0.3, 0.5); receivesShadows: false; materials: white } } })",
                    {260, 200});
        const double soft = Plane::darkness(scene.settled()).sum();
        scene.run("shadow.softness = 0");
        const double hard = Plane::darkness(scene.settled()).sum();
        QCOMPARE_GT(hard, 48 * 4);
        COMPARE_NEAR(soft / hard, 1, 0.25);
    }

    void aWidePenumbraIsSmooth_data()
    {
        QTest::addColumn<QString>("material");
        QTest::newRow("opaque") << "white";
        QTest::newRow("translucent") << "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; "
                                        "alphaMode: PrincipledMaterial.Blend }";
    }
    void aWidePenumbraIsSmooth()
    {
        QFETCH(const QString, material);
        Scene scene(wallUnder(sun, 0.4, slab(-600, 0, 1200, 2400, "z: 785; materials: white"), material), viewSize);
        keep(scene.settled(), QString("wide %1").arg(QTest::currentDataTag()));
        const Plane drawn = Plane::darkness(scene.frame());
        for (int x = 0; x < 400; x += 7) {
            double mean = 0;
            double square = 0;
            for (int y = 0; y < 300; ++y) {
                mean += drawn.at(x, y) / 300;
                square += drawn.at(x, y) * drawn.at(x, y) / 300;
            }
            COMPARE_NEAR(mean, gaussianShare(x + 0.5 - 200, 1e6, 0.4 * 300 / 2.563), 0.035);
            COMPARE_NEAR(255 * std::sqrt(std::max(square - mean * mean, 0.0)), 0, 1);
        }
    }

    void itDoesNotCrawl()
    {
        Scene scene(wallUnder(sun, 0.1,
                              "Repeater3D { model: 6;"
                                  + slab(0, 0, 50, 90,
                                         "position: Qt.vector3d(index * 60 - 150, index % 2 * 110 - 55, 510 + index * "
                                         "index * 20); eulerRotation.z: index * 25; materials: white")
                                  + "}"),
                    viewSize);
        const QImage first = scene.settled();
        keep(first, "before the pan");
        QVERIFY(Plane::darkness(first).sum() > 20000);
        for (const int x : {1, 2, 7}) {
            scene.run(QString("camera.x = %1").arg(x));
            COMPARE_NEAR(difference(scene.frame().copy(0, 0, 380, 300), first.copy(x, 0, 380, 300)), 0, 10);
        }
    }

    // The cube's faces meet 60 px from the middle, on all four sides.
    void aLampHasNoSeams()
    {
        Scene scene(wallUnder("PointLight { z: 545;", 0.4, slab(0, 40, 900, 20, "z: 515; materials: white")), viewSize);
        keep(scene.settled(), "lamp");
        const Plane drawn = Plane::darkness(scene.frame());
        QVERIFY(drawn.at(140, 70) > 0.3);
        for (int y = 10; y < 140; ++y) {
            for (int x = 40; x < 360; ++x)
                COMPARE_NEAR(255 * drawn.at(x, y), 255 * drawn.at(x + 1, y), 3.5);
        }
    }

    void whatIsRightAtALampCasts()
    {
        TracedScene traced;
        traced.light = TracedScene::Point;
        traced.lightPosition = {0, 400, 0};
        traced.eye = {0, 300, 1200};
        traced.eyeRotation = {-10, 0, 0};
        traced.solids = {{{0, 0, 0}, {60000, 0, 60000}}, {{0, 396, 0}, {8, 0.4F, 8}}};
        Scene scene(traced.qml(), viewSize);
        COMPARE_COLOR(scene.settled().pixel(200, 170), Qt::black, 0);
        keep(scene.frame(), "at a lamp");
        // The near plane is so close that the vast floor's depth has little precision, but the floor has no acne.
        QCOMPARE(Plane::darkness(scene.frame().copy(0, 205, 400, 95)).sum(), 0);
        QCOMPARE(Plane::darkness(scene.frame().copy(0, 125, 400, 23)).sum(), 0);
    }

    // A mirror ball shows the wall behind the camera, which neither the mask nor the camera's own tiles cover.
    void aProbeSeesShadowsOutOfSight()
    {
        Scene scene(
            plainView(
                "DirectionalLight { eulerRotation.y: 135; CastShadow3D { id: shadow; color: 'black' } }"
                "ReflectionProbe { z: 100; boxSize: Qt.vector3d(900, 900, 900); quality: ReflectionProbe.VeryLow }"
                "Model { source: '#Sphere'; receivesReflections: true; castsReflections: false; castsShadows: false;"
                "receivesShadows: false; materials: PrincipledMaterial { metalness: 1; roughness: 0 } }"
                + slab(0, 0, 3000, 3000, "z: 700; eulerRotation.y: 180; materials: white")
                + slab(400, 0, 600, 600, "id: caster; z: 300; castsReflections: false; materials: white")),
            viewSize);
        COMPARE_COLOR(scene.settled().pixel(200, 150), Qt::black, 20);
        scene.run("caster.y = 900");
        QVERIFY(qRed(scene.settled().pixel(200, 150)) > 200);
    }

    // The first turn out of the map makes the map larger.
    void aTurningCameraDrawsNoCasters()
    {
        TracedScene traced;
        traced.solids = {{{0, 0, 0}, {9000, 0, 9000}}};
        traced.eye = {0, 500, 0};
        traced.eyeRotation = {-70, 0, 0};
        for (int i = 0; i < 144; ++i)
            traced.solids.append(
                {QVector3D(float(i % 12), 0.2F, std::floor(float(i) / 12)) * 200 - QVector3D(1100, 0, 1100),
                 {50, 80, 50}});
        Scene scene(traced.qml(), viewSize);
        DrawCounter counter(scene.window());
        scene.settled();
        scene.run("camera.eulerRotation.y = -4");
        scene.settled();
        counter.takeViews();
        for (int angle = -10; angle <= 4; angle += 2) {
            scene.run(QString("camera.eulerRotation.y = %1").arg(angle));
            scene.frame();
        }
        QCOMPARE(counter.takeViews(), QSet<const QQuickItem *>{scene.root()});
        scene.run("camera.eulerRotation.y = 90");
        traced.eyeRotation.setY(90);
        QCOMPARE(traced.judge(scene.frame(), 1).wrong, 0);
    }
};

QTEST_MAIN(TestPenumbra)
#include "tst_penumbra.moc"
