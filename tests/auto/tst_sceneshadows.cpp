// Contact, drop, long and elevation shadows in the scene.
#include "reference.h"
#include "scene.h"

namespace {

const QString crisp =
    "DropShadow3D { id: shadow; color: 'black'; horizontalOffset: 20; verticalOffset: 20; blur: 0; %1 }";
const QString smooth = "antialiasingMode: SceneEnvironment.MSAA";
const QString lime = "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'lime' }";
const QString glass = "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: '#8000ff00'; "
                      "alphaMode: PrincipledMaterial.Blend }";

// The ground is the plane z = 0, seen from above.
QString contact(const QString &more = {})
{
    return "ContactShadow3D { id: shadow; color: 'black'; eulerRotation.x: 90; " + more + " }";
}

// A cube that is 100 wide, and stands on the ground.
QString cube(const QString &more = {})
{
    return "Model { id: cube; source: '#Cube'; z: 50; materials: red; " + more + " }";
}

// Blanks the pixels that red text covers in part, as `bare` shows it on white and lime.
QImage withoutEdges(QImage picture, const QImage &bare)
{
    for (int y = 0; y < bare.height(); ++y) {
        for (int x = 0; x < bare.width(); ++x) {
            if (const int green = qGreen(bare.pixel(x, y)); green > 0 && green < 255)
                picture.setPixel(x, y, 0);
        }
    }
    return picture;
}

} // namespace

class TestSceneShadows : public QObject
{
    Q_OBJECT

private slots:
    void aScreenShadowIsThatOfALayer_data()
    {
        QTest::addColumn<QString>("shadows");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("environment");
        const QString ball = "Model { source: '#Sphere'; scale: Qt.vector3d(0.6, 0.6, 0.6); materials: red }";
        const QString text = "Node { Text { anchors.centerIn: parent; text: 'Hg'; color: 'red'; font.pixelSize: 60 } }";
        const QString sky = "; backgroundMode: SceneEnvironment.Color; clearColor: 'skyblue'";
        QTest::newRow("crisp") << crisp.arg("") << ball << "";
        QTest::newRow("soft") << "DropShadow3D { color: '#c00000ff'; blur: 16; spread: 3 }" << ball << sky;
        QTest::newRow("long") << "LongShadow3D { color: 'black'; fade: 1 }" << ball << "";
        QTest::newRow("elevation") << "ElevationShadow3D { elevation: 4 }" << ball << "";
        QTest::newRow("in order") << crisp.arg("") + "DropShadow3D { color: 'blue'; spread: 6; blur: 0 }" << ball << "";
        QTest::newRow("clipped") << crisp.arg("clipToScene: true") << ball << "";
        QTest::newRow("clipped under a sky") << crisp.arg("clipToScene: true") << ball << sky;
        QTest::newRow("multiply")
            << "DropShadow3D { color: '#ff80ff'; verticalOffset: 20; blendMode: DropShadow3D.Multiply }" << ball << "";
        QTest::newRow("filled") << crisp.arg("fill: HatchFill { color: 'yellow'; space: PatternFill.Object }") << ball
                                << "";
        QTest::newRow("translucent") << crisp.arg("") << slab(0, 0, 60, 60, "materials: " + glass) << "";
        QTest::newRow("not behind it") << crisp.arg("showBehindContent: false")
                                       << slab(0, 0, 60, 60, "materials: " + glass) << "";
        QTest::newRow("from out of sight") << "DropShadow3D { color: 'black'; horizontalOffset: 150 }"
                                           << "Node { x: -160;" + ball + "}"
                                           << "";
        QTest::newRow("an item") << crisp.arg(
            "") << "Node { Rectangle { x: -30; y: -30; width: 60; height: 60; radius: 20; color: '#c0ff0000' } }"
                                 << "";
        QTest::newRow("text") << "DropShadow3D { color: 'black'; horizontalOffset: 4 }" << text << "";
    }
    void aScreenShadowIsThatOfALayer()
    {
        QFETCH(const QString, shadows);
        QFETCH(const QString, content);
        QFETCH(const QString, environment);
        const QString rest = slab(0, -55, 900, 100, "z: -200; materials: " + lime);
        const auto draw = [&](const QString &holder) {
            Scene scene(flatView(holder + "{ x: 7;" + shadows + content + "}" + rest, smooth + environment));
            return scene.settled();
        };
        const QImage inScene = draw("Node");
        const QImage inLayer = draw("ShadowLayer");
        keep(inScene, QString("scene %1").arg(QTest::currentDataTag()));
        keep(inLayer, QString("layer %1").arg(QTest::currentDataTag()));
        // A layer mixes an antialiased edge with what is behind it as a whole, and the scene sample by sample. A 2D
        // item casts from a picture of itself.
        const bool isText = content.contains("Text");
        if (isText) {
            // From Qt 6.11 about 230 pixels on the edges of the glyphs differ, so there only the rest are counted.
            const QImage bare = Scene(flatView("Node { x: 7;" + content + "}" + rest, smooth + environment)).settled();
            QCOMPARE_LE(pixelsApart(withoutEdges(inScene, bare), withoutEdges(inLayer, bare), 16), 30);
        }
        if (!isText || !runsQt(11))
            COMPARE_NEAR(pixelsApart(inScene, inLayer, 16), 0, isText ? 200 : 30);
        COMPARE_NEAR(pixelsApart(inScene, inLayer, 80), 0, 0);
    }

    void aScreenShadowLiesJustBehindItsCasters()
    {
        Scene scene(plainView(
            "Node { id: owner; z: 400;" + crisp.arg("") + slab(0, 0, 60, 60, "z: -400; materials: red") + "}"
            + slab(35, 0, 6, 900, "z: 2; materials: " + lime) + slab(45, 0, 6, 900, "z: -2; materials: " + lime)
            + slab(0, 0, 6, 900, "z: 2; materials: " + glass) + slab(10, 0, 6, 900, "z: -2; materials: " + glass)
            + "Node { x: 18; z: -2; Rectangle { width: 6; height: 70; color: 'lime' } }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(135, 115), Qt::green, 1);
        COMPARE_COLOR(picture.pixel(145, 115), Qt::black, 1);
        COMPARE_COLOR(picture.pixel(100, 115), QColor(0, 128, 0), 2);
        COMPARE_COLOR(picture.pixel(110, 115), Qt::black, 1);
        COMPARE_COLOR(picture.pixel(121, 115), Qt::black, 1);
        COMPARE_COLOR(picture.pixel(121, 85), Qt::red, 1);
    }

    void aWallCloseBehindDoesNotCutIt_data()
    {
        QTest::addColumn<QString>("caster");
        QTest::addColumn<QString>("wall");
        const QString card = slab(0, 0, 80, 60, "eulerRotation.y: %1; materials: red");
        const QString ball = "Model { source: '#Sphere'; scale: Qt.vector3d(0.6, 0.6, 0.6); eulerRotation: "
                             "Qt.vector3d(35, 45, 10); materials: red }";
        QTest::newRow("a turned card") << card.arg(45) << "z: -31";
        QTest::newRow("a card along the wall") << card.arg(-45) << "z: -4; eulerRotation.y: -45";
        QTest::newRow("a turned ball") << ball << "z: -32";
        QTest::newRow("a ball at a turned wall") << ball << "z: -45; eulerRotation.y: -40";
        QTest::newRow("a turned cube") << QString(ball).replace("Sphere", "Cube") << "z: -54";
    }
    void aWallCloseBehindDoesNotCutIt()
    {
        QFETCH(const QString, caster);
        QFETCH(const QString, wall);
        Scene scene(plainView("Node {" + crisp.arg("") + caster + "}"
                                  + slab(0, 0, 900, 900, "id: wall; materials: white; " + wall),
                              smooth));
        const QImage near = scene.settled();
        scene.run("wall.z = -2000");
        const QImage far = scene.settled();
        QVERIFY(Plane::darkness(far).sum() > 1000);
        COMPARE_NEAR(difference(near, far), 0, 1);

        // Nor does the wall show between the caster and a shadow that is all round it.
        scene.run("wall.z = " + wall.section(';', 0, 0).mid(3)
                  + "; shadow.horizontalOffset = shadow.verticalOffset = 0; shadow.spread = 90");
        const QImage surrounded = scene.settled();
        scene.run("shadow.visible = false; white.baseColor = 'black'");
        COMPARE_NEAR(difference(surrounded.copy(50, 20, 100, 110), scene.settled().copy(50, 20, 100, 110)), 0, 1);
    }

    void sceneUnitsAreMeasuredAtTheOwner()
    {
        // At z = 0 a unit is a px.
        Scene scene(plainView("camera: eye; PerspectiveCamera { id: eye; z: 129.9 } Node { z: -129.9;"
                              + crisp.arg("units: DropShadow3D.SceneUnits")
                              + slab(0, 0, 40, 40, "z: 129.9; materials: white") + "}"));
        COMPARE_NEAR(Plane::darkness(scene.settled()).crossing({150, 85}, {122, 85}), 20, 0.5);
    }

    void aContactShadowIsThatOfALayer()
    {
        const auto draw = [&](const QString &holder) {
            Scene scene(flatView(
                "camera: eye; PerspectiveCamera { id: eye; y: 150; z: 250; eulerRotation.x: -28 }" + holder
                    + "{ ContactShadow3D { color: 'black' } Model { source: '#Sphere'; y: 60; materials: red } }",
                smooth));
            return scene.settled();
        };
        const QImage inScene = draw("Node");
        QVERIFY(qRed(inScene.pixel(100, 88)) < 200);
        COMPARE_NEAR(pixelsApart(inScene, draw("ShadowLayer"), 6), 0, 10);
    }

    void aContactShadowReachesOutFromUnderACube()
    {
        Scene scene(plainView(contact() + cube() + slab(0, 0, 900, 900, "materials: white")), {400, 300});
        const Plane drawn = Plane::darkness(scene.settled());
        QVERIFY(drawn.sample({253, 150}) >= 0.25);
        QVERIFY(drawn.sample({350, 150}) < 0.05);
        scene.run("shadow.softness = 0");
        COMPARE_COLOR(scene.settled().pixel(253, 150), Qt::white, 1);
    }

    void aContactShadowLiesExactlyOnAFloor_data()
    {
        QTest::addColumn<QString>("floor");
        QTest::addColumn<QString>("eye");
        const QString plane =
            "source: '#Rectangle'; eulerRotation.x: -90; scale: Qt.vector3d(900, 900, 1); materials: white";
        const QString high = "y: 200; z: 300; eulerRotation.x: -33";
        QTest::newRow("a vast plane") << plane << high;
        QTest::newRow("at a slant") << plane << "y: 30; z: 300; eulerRotation.x: -5";
        QTest::newRow("from afar") << plane << "y: 2000; z: 3000; eulerRotation.x: -33; fieldOfView: 6";
        QTest::newRow("a slab") << "source: '#Cube'; y: -50; scale: Qt.vector3d(9, 1, 9); materials: white" << high;
        QTest::newRow("glass") << plane + "; opacity: 0.99" << high;
    }
    void aContactShadowLiesExactlyOnAFloor()
    {
        QFETCH(const QString, floor);
        QFETCH(const QString, eye);
        Scene scene(plainView(
            "camera: eye; PerspectiveCamera { id: eye;" + eye + "} ContactShadow3D { id: shadow; color: 'black' }"
                + "Model { source: '#Cube'; y: 50; eulerRotation.y: 30; materials: red } Model { id: floor;" + floor
                + "}",
            smooth));
        const QImage onFloor = scene.settled();
        keep(onFloor, QString("contact on %1").arg(QTest::currentDataTag()));
        scene.run("floor.visible = false");
        const QImage alone = scene.settled();
        // A vast floor's own depth is coarse, and can take a sample from the cube's foot.
        COMPARE_NEAR(pixelsApart(onFloor, alone, 3), 0, 4);
        scene.run("shadow.visible = false");
        QVERIFY(pixelsApart(scene.settled(), alone, 16) > 50);
    }

    void whatStandsOnAContactShadowHidesIt()
    {
        Scene scene(plainView("Node {" + contact() + cube() + "}" + slab(55, 20, 6, 6, "z: 11; materials: " + lime)
                              + slab(55, 0, 6, 6, "z: -1; materials: " + lime)
                              + slab(55, -20, 6, 6, "z: 11; materials: " + glass)));
        const QImage picture = scene.settled();
        const int level = qRed(picture.pixel(155, 85));
        QVERIFY(level < 200);
        COMPARE_COLOR(picture.pixel(155, 55), Qt::green, 1);
        COMPARE_COLOR(picture.pixel(155, 75), QColor(0, level, 0), 4);
        COMPARE_COLOR(picture.pixel(155, 95), QColor(level / 2, 128 + level / 2, level / 2), 6);
        COMPARE_COLOR(picture.pixel(145, 75), Qt::red, 1);
    }

    void textInFrontCutsNothingOut_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::newRow("drop") << crisp.arg("spread: 40");
        QTest::newRow("contact") << contact("softness: 1; range: 200");
    }
    void textInFrontCutsNothingOut()
    {
        QFETCH(const QString, shadow);
        Scene scene(plainView(
            "Node {" + shadow + cube() + "}" + slab(0, 0, 900, 900, "materials: white")
            + "Node { x: 30; y: 60; z: 200; Text { id: label; text: 'L'; font.pixelSize: 90; color: 'lime' } }"));
        const QImage labelled = scene.settled();
        scene.run("label.visible = false");
        const QImage bare = scene.settled();
        int inked = 0;
        for (int pixel = 0; pixel < 200 * 150; ++pixel) {
            const QColor color = labelled.pixelColor(pixel % 200, pixel / 200);
            inked += int(color == Qt::green);
            if (color.red() == color.green())
                COMPARE_COLOR(color, bare.pixelColor(pixel % 200, pixel / 200), 12);
        }
        QVERIFY(inked > 400);
    }

    void itemsBesideACasterPutNoShadowOnIt()
    {
        const auto item = [](int x, int y) {
            return QString("Node { x: %1; y: %2; z: 30; Rectangle { width: 6; height: 6 } }").arg(x).arg(y);
        };
        Scene scene(plainView("Node { DropShadow3D { color: 'black' }" + slab(0, 0, 20, 20, "materials: red") + "}"
                              + item(-22, 22) + item(16, -16)));
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::red, 1);
    }

    void aContactShadowIsClippedToTheScene()
    {
        Scene scene(plainView("Node {" + contact("clipToScene: true") + cube() + "}"
                              + slab(100, 0, 200, 900, "materials: white")));
        const QImage picture = scene.settled();
        QVERIFY(qRed(picture.pixel(155, 75)) < 200);
        COMPARE_COLOR(picture.pixel(45, 75), Qt::white, 0);
    }
};

QTEST_MAIN(TestSceneShadows)
#include "tst_sceneshadows.moc"
