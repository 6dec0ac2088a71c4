// Many shadows in one scene, which share their hidden views; and contact shadows on uneven ground.
#include "drawcounter.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QRandomGenerator>
#include <QtMath>

namespace {

const QString smooth = "antialiasingMode: SceneEnvironment.MSAA";
const QString fromAbove = "camera: eye; PerspectiveCamera { id: eye; y: 260; z: 300; eulerRotation.x: -38 }";
const QString ground =
    "Model { source: '#Rectangle'; eulerRotation.x: -90; scale: Qt.vector3d(30, 30, 1); materials: white }";
// A shadow with this gets views of its own, as it does when it is clipped, or when its casters suit no atlas.
const QString alone = "s3dLook: null; ";

const QString eachModel = "function each(node, act) { if (node instanceof Model) act(node);"
                          "Array.from(node.children).forEach(child => each(child, act)) }";

QString unlit(const QString &values)
{
    return "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; " + values + " }";
}

// A cube that is 40 wide, and stands on the plane z = 0.
QString cube(const QString &more = {})
{
    return "Model { source: '#Cube'; z: 20; scale: Qt.vector3d(0.4, 0.4, 0.4); materials: red; " + more + " }";
}

// That cube with a black contact shadow, which falls on what lies within 10 of the plane.
QString cubeWithContact(const QString &way)
{
    return "Node {" + cube() + "ContactShadow3D { eulerRotation.x: 90; color: 'black'; range: 100;" + way + "} }";
}

void addWays()
{
    QTest::addColumn<QString>("way");
    QTest::newRow("in a crowd") << "";
    QTest::newRow("alone") << alone;
}

// Twelve owners of several forms, which overlap on screen, some past its edges. In `shadow`, %1 is a number from 0
// to 1.
QString randomCrowd(const QString &shadow, quint32 seed)
{
    const QString skinned =
        "Model { geometry: BoxGeometry { form: 'skin' } skin: Skin { joints: [one%1, two%1] } materials: red }";
    const QStringList forms{
        "Model { source: '#Cube'; y: 50; materials: red }",
        "Model { source: '#Sphere'; y: 60; materials: red } Model { source: '#Cone'; x: 50; materials: red }",
        "Model { source: '#Cylinder'; y: 50; scale.x: -1; materials: "
            + unlit("baseColor: 'lime'; cullMode: Material.NoCulling") + "}",
        "Model { source: '#Cube'; y: 50; materials: "
            + unlit("baseColor: '#a000ff00'; alphaMode: PrincipledMaterial.Blend") + "}",
        "Model { source: '#Cube'; y: 50; opacity: 0.7; materials: red }",
        "Node { scale: Qt.vector3d(3, 3, 3); Node { id: one%1; x: 50; y: -20 } Node { id: two%1; x: 50; y: -20 } "
            + skinned + "}"};
    QRandomGenerator random(seed);
    QString qml;
    for (int i = 0; i < 12; ++i) {
        const int row = i / 4;
        const double size = 0.3 + random.bounded(0.4);
        qml += QString("Node { x: %1; z: %2; eulerRotation.y: %3; scale: Qt.vector3d(%4, %4, %4); ")
                   .arg(i % 4 * 130 - 230 + random.bounded(60.0))
                   .arg(row * 90 - 80 + random.bounded(30.0))
                   .arg(random.bounded(360.0))
                   .arg(size)
            + QString(forms[i % forms.size()]).replace("%1", QString::number(i))
            + QString(shadow).replace("%1", QString::number(random.bounded(1.0))) + "}\n";
    }
    return qml;
}

} // namespace

class TestCrowds : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Boxes", 1, 0, "BoxGeometry"); }

    void eachKeepsThePictureThatItHasAlone_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::addColumn<int>("tolerance");
        const QString color = "WAY color: Qt.hsla(%1, 1, 0.3, 0.9); ";
        QTest::newRow("drop") << "DropShadow3D {" + color + "horizontalOffset: 9; blur: 30 * Math.max(%1 - 0.2, 0) }"
                              << 8;
        QTest::newRow("spread") << "DropShadow3D {" + color + "spread: 12 * %1 - 3; blendMode: Math.floor(%1 * 4) }"
                                << 8;
        QTest::newRow("elevation") << "ElevationShadow3D {" + color + "elevation: 5 * %1 }" << 8;
        QTest::newRow("css") << "CssShadow3D {" + color
                + "css: `3px 3px ${9 * %1}px red, -5px 4px 2px 2px currentColor` }"
                             << 8;
        QTest::newRow("filled") << "DropShadow3D {" + color
                + "fill: HatchFill { space: PatternFill.Object } spread: 4 }"
                                << 8;
        QTest::newRow("outline") << "Outline3D {" + color + "width: 1 + 9 * %1 * %1; hiddenColor: 'blue' }" << 32;
        QTest::newRow("contact") << "ContactShadow3D {" + color + "softness: 0.4 + 0.6 * %1 }" << 16;
        QTest::newRow("three kinds") << "ContactShadow3D { WAY softness: 1 } DropShadow3D {" + color
                + "spread: 5 } Outline3D { WAY }"
                                     << 32;
    }
    void eachKeepsThePictureThatItHasAlone()
    {
        QFETCH(const QString, shadow);
        QFETCH(const int, tolerance);
        const auto draw = [&](const QString &each, qsizetype *views = nullptr) {
            Scene scene("import Boxes; " + plainView(fromAbove + ground + randomCrowd(each, 7), smooth), {320, 200});
            const QImage picture = scene.settled();
            if (views)
                *views = viewsIn(scene.window()).size();
            return picture;
        };
        qsizetype sharedViews = 0;
        qsizetype ownViews = 0;
        const QImage together = draw(QString(shadow).remove("WAY"), &sharedViews);
        const QImage apart = draw(QString(shadow).replace("WAY", alone), &ownViews);
        keep(together, QString("crowd %1").arg(QTest::currentDataTag()));
        keep(apart, QString("alone %1").arg(QTest::currentDataTag()));
        const int shaded = pixelsApart(apart, draw("Node { }"), tolerance);
        QCOMPARE_GT(shaded, 500);
        // An edge that runs through a sample can round the other way in another view.
        QCOMPARE_LE(pixelsApart(together, apart, tolerance), shaded / 100);
        // A box-shadow is left out behind its casters, so it has views of its own for the four translucent ones.
        // All outlines share one view of that glass.
        QCOMPARE_LE(sharedViews,
                    1 + 2 * shadow.count("3D") + shadow.count("Outline3D") + (shadow.contains("Css") ? 4 * 2 : 0));
        QCOMPARE_GT(ownViews, 12);
    }

    void castShadowsThatAreAlikeShareAMap()
    {
        const auto owner = [](const QString &more) {
            return slab(0, 0, 8, 8, "z: 10; materials: red") + "CastShadow3D { softness: 0; overpaint: true;" + more
                + "}";
        };
        Scene scene(
            plainView("DirectionalLight { eulerRotation.y: -45 }" + slab(0, 0, 900, 900, "materials: white")
                      + "property alias all: all; Repeater3D { id: all; model: 40; Node { required property int index; "
                        "property color tint: 'blue'; x: index % 8 * 24 - 90; y: 60 - Math.floor(index / 8) * 24;"
                      + owner("color: parent.tint") + "} }"));
        const auto shadowOf = [](int index) { return QPoint(20 + index % 8 * 24, 15 + index / 8 * 24); };
        QImage picture = scene.settled();
        QCOMPARE_LE(viewsIn(scene.window()).size(), 2);
        for (int i = 0; i < 40; ++i)
            COMPARE_COLOR(picture.pixel(shadowOf(i)), Qt::blue, 1);

        // The first has drawn the others' casters so far.
        scene.run("all.objectAt(0).tint = 'lime'; all.objectAt(1).visible = false; all.objectAt(2).y = -60");
        picture = scene.frame();
        COMPARE_COLOR(picture.pixel(shadowOf(0)), Qt::green, 1);
        COMPARE_COLOR(picture.pixel(shadowOf(1)), Qt::white, 0);
        COMPARE_COLOR(picture.pixel(shadowOf(2)), Qt::white, 0);
        COMPARE_COLOR(picture.pixel(shadowOf(42)), Qt::blue, 1);
        COMPARE_COLOR(picture.pixel(shadowOf(39)), Qt::blue, 1);
    }

    void eachHasItsOwnColourAndSize()
    {
        Scene scene(plainView("Repeater3D { model: 48; Node { required property int index; x: index % 8 * 24 - 84; "
                              "y: 60 - Math.floor(index / 8) * 24;"
                              + slab(0, 0, 8, 8, "materials: white")
                              + "DropShadow3D { color: Qt.rgba(index / 51, 0, 0, 1); verticalOffset: 0; blur: 0; "
                                "spread: 1 + index % 5 } } }"));
        const QImage picture = scene.settled();
        for (int i = 0; i < 48; ++i) {
            const QPoint rim(16 + i % 8 * 24 + 4 + i % 5, 15 + i / 8 * 24);
            COMPARE_COLOR(picture.pixel(rim), QColor(5 * i, 0, 0), 1);
            COMPARE_COLOR(picture.pixel(rim + QPoint(2, 0)), Qt::white, 1);
        }
    }

    void aFillMayComeAndGoByItself()
    {
        Scene scene(plainView(cube()
                              + "HatchFill { id: lines; color: 'lime'; coverage: 1 } DropShadow3D { id: shadow; color: "
                                "'blue'; blur: 0; horizontalOffset: 50 }"));
        COMPARE_COLOR(scene.settled().pixel(150, 79), Qt::blue, 1);
        scene.run("shadow.fill = lines");
        COMPARE_COLOR(scene.frame().pixel(150, 79), Qt::green, 1);
        scene.run("shadow.fill = null");
        COMPARE_COLOR(scene.frame().pixel(150, 79), Qt::blue, 1);
    }

    void eachKeepsItsPlaceAmongBlendedModels()
    {
        const auto owner = [](int y, int z) {
            return QString("Node { y: %1; z: %2; DropShadow3D { color: 'blue'; horizontalOffset: 30; verticalOffset: "
                           "0; blur: 0 }")
                       .arg(y)
                       .arg(z)
                + slab(0, 0, 20, 20, "materials: red") + "}";
        };
        Scene scene(
            plainView(owner(40, -50) + owner(0, 50) + owner(-40, -60)
                      + slab(30, 0, 20, 140,
                             "materials: " + unlit("baseColor: '#8000ff00'; alphaMode: PrincipledMaterial.Blend"))));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(130, 35), QColor(0, 128, 127), 2);
        COMPARE_COLOR(picture.pixel(130, 75), Qt::blue, 1);
        COMPARE_COLOR(picture.pixel(130, 115), QColor(0, 128, 127), 2);
    }

    void contactShadowsThatSlideOrTurnAreNotDrawnAgain()
    {
        Scene scene(plainView("property real time; Repeater3D { model: 3; Node { required property int index; "
                              "x: 60 * index - 60 + time; eulerRotation.z: 11 * time * index;"
                              + QString("Model { source: '#Cube'; z: 20; scale: Qt.vector3d(0.2 + index / 10, 0.4, "
                                        "0.4); eulerRotation.z: 5 * time; materials: red }")
                              + "ContactShadow3D { eulerRotation.x: 90; color: 'black' } } }"));
        DrawCounter counter(scene.window());
        scene.settled();
        scene.settled();
        counter.takeViews();
        for (int i = 1; i < 9; ++i) {
            scene.root()->setProperty("time", i);
            scene.frame();
        }
        QCOMPARE(counter.takeViews(), QSet<const QQuickItem *>{scene.root()});
        // The first has moved by 8, and has turned by 40 degrees.
        const Plane drawn = Plane::darkness(scene.frame());
        const QPointF along(std::cos(qDegreesToRadians(40.0)), -std::sin(qDegreesToRadians(40.0)));
        QVERIFY(drawn.sample(QPointF(48, 75) + 11.5 * along) > 0.3);
        QVERIFY(drawn.sample(QPointF(48, 75) - 20 * along) < 0.15);
    }

    void whatIsOutOfSightIsNotDrawn()
    {
        Scene scene(plainView("Node { id: owner;" + cube("id: model")
                              + "ContactShadow3D { eulerRotation.x: 90 } DropShadow3D {} Outline3D {} }"));
        DrawCounter counter(scene.window());
        const QImage inSight = scene.settled();
        scene.run("owner.x = 400");
        scene.settled();
        counter.takeViews();
        scene.run("model.eulerRotation.x = 30");
        scene.settled();
        QCOMPARE(counter.takeViews(), QSet<const QQuickItem *>{scene.root()});
        scene.run("owner.x = 0; model.eulerRotation.x = 0");
        QCOMPARE_LE(difference(scene.frame(), inSight), 1);
    }

    void aStrayCasterLeavesTheOthersShadow_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::addColumn<QString>("stray");
        for (const QString &way : {QString(), alone}) {
            const char *name = way.isEmpty() ? "in a crowd" : "alone";
            const QString contact = "ContactShadow3D { id: shadow; color: 'black';" + way + "}";
            QTest::addRow("contact, far up, %s", name) << contact << "y = 5000";
            QTest::addRow("contact, far aside, %s", name) << contact << "x = 30000";
            QTest::addRow("drop, far down, %s", name)
                << "DropShadow3D { id: shadow; color: 'black'; spread: 6;" + way + "}"
                << "y = -1000";
        }
        QTest::newRow("long, far down") << "LongShadow3D { id: shadow; color: 'black' }"
                                        << "y = -1000";
    }
    void aStrayCasterLeavesTheOthersShadow()
    {
        QFETCH(const QString, shadow);
        QFETCH(const QString, stray);
        Scene scene(plainView(fromAbove + ground + "Node {" + shadow
                              + "Model { source: '#Cube'; y: 50; materials: red } Model { id: ball; source: '#Sphere'; "
                                "y: 10; visible: false; scale: Qt.vector3d(0.2, 0.2, 0.2); materials: red } }"));
        const QImage without = scene.settled();
        scene.run("ball.visible = true; ball." + stray);
        QCOMPARE_LE(difference(scene.settled(), without), 2);
        scene.run("shadow.visible = false");
        QCOMPARE_GT(pixelsApart(scene.settled(), without, 16), 50);
    }

    void castersFarApartHaveADepthEach_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("in a crowd") << "DropShadow3D { horizontalOffset: 20; verticalOffset: 0; blur: 0;";
        QTest::newRow("clipped")
            << "DropShadow3D { horizontalOffset: 20; verticalOffset: 0; blur: 0; clipToScene: true;";
        QTest::newRow("long") << "LongShadow3D { angle: 0; length: 20;";
    }
    void castersFarApartHaveADepthEach()
    {
        QFETCH(const QString, type);
        // Each caster has a wall of its own, and the near wall would hide a shadow at the far caster's depth.
        const auto pair = [](int x, int z, const QString &id) {
            return slab(x, 0, 20, 20, QString("id: %1; z: %2; materials: red").arg(id).arg(z))
                + slab(x, 0, 80, 80, QString("z: %1; materials: white").arg(z - 30));
        };
        Scene scene(plainView(pair(-50, 200, "near") + pair(50, -200, "far") + type
                              + "id: shadow; color: 'blue'; casters: [near, far] }"));
        const auto check = [](const QImage &picture, Qt::GlobalColor near, Qt::GlobalColor far) {
            COMPARE_COLOR(picture.pixel(70, 75), near, 1);
            COMPARE_COLOR(picture.pixel(170, 75), far, 1);
            COMPARE_COLOR(picture.pixel(150, 75), far == Qt::white ? Qt::white : Qt::red, 1);
        };
        check(scene.settled(), Qt::blue, Qt::blue);
        scene.run("far.visible = false");
        check(scene.frame(), Qt::blue, Qt::white);
        scene.run("far.visible = true; shadow.color = 'black'");
        check(scene.frame(), Qt::black, Qt::black);
        scene.run("shadow.destroy()");
        COMPARE_COLOR(scene.settled().pixel(170, 75), Qt::white, 0);
    }

    void castersFarApartHaveARangeEach_data() { addWays(); }
    void castersFarApartHaveARangeEach()
    {
        QFETCH(const QString, way);
        const QString small =
            "Model { id: small; source: '#Cube'; x: -80; z: 4; scale: Qt.vector3d(0.08, 0.08, 0.08); materials: red }";
        const QString tall =
            "Model { id: tall; source: '#Cube'; x: 80; z: 15; scale: Qt.vector3d(0.1, 0.1, 0.3); materials: red }";
        Scene scene(plainView("Node {" + small + tall
                              + "ContactShadow3D { eulerRotation.x: 90; color: 'black'; softness: 1;" + way + "} }"));
        const QImage both = scene.settled();
        QVERIFY(qRed(both.pixel(24, 75)) < 240 && qRed(both.pixel(186, 75)) < 240);
        scene.run("tall.visible = false");
        QCOMPARE_LE(difference(scene.settled().copy(0, 0, 100, 150), both.copy(0, 0, 100, 150)), 1);
    }

    void aContactShadowFallsOnWhatIsNearItsPlane_data() { addWays(); }
    void aContactShadowFallsOnWhatIsNearItsPlane()
    {
        QFETCH(const QString, way);
        // The camera looks straight down, so each surface shows the amount of the plane under it.
        const auto rug = [](int y, const QString &more) { return slab(30, y, 16, 6, "materials: white;" + more); };
        Scene scene(plainView(cubeWithContact(way) + rug(12, "z: 1") + rug(4, "z: 9") + rug(-4, "z: 11")
                              + rug(-12, "z: 4; eulerRotation.y: 20")));
        const QImage picture = scene.settled();
        for (const int y : {63, 71, 87}) {
            QVERIFY(qRed(picture.pixel(74, y)) < 220);
            COMPARE_COLOR(picture.pixel(125, y), picture.pixel(74, y), 3);
        }
        COMPARE_COLOR(picture.pixel(125, 79), Qt::white, 0);
    }

    void aContactShadowDoesNotFallOnItsOwnSkin_data() { addWays(); }
    void aContactShadowDoesNotFallOnItsOwnSkin()
    {
        QFETCH(const QString, way);
        // The box is as low as a shoe, and a joint that moves none of its vertices lies under the ground.
        const QImage picture =
            Scene("import Boxes; "
                  + plainView("Node { Node { x: 50; y: -35; z: 3; scale.z: 0.25; Node { id: one } Node { id: two } "
                              "Node { id: buried; z: -40 } } Model { geometry: BoxGeometry { form: 'skin' } "
                              "skin: Skin { joints: [one, two, buried] } materials: red } "
                              "ContactShadow3D { eulerRotation.x: 90; color: 'black'; range: 100;"
                              + way + "} }"))
                .settled();
        QVERIFY(qGreen(picture.pixel(120, 75)) < 220 && qGreen(picture.pixel(120, 75)) > 0);
        COMPARE_COLOR(picture.pixel(100, 75), Qt::red, 0);
    }

    void aLowCasterCatchesTheContactShadowsOfOthersOnly_data() { addWays(); }
    void aLowCasterCatchesTheContactShadowsOfOthersOnly()
    {
        QFETCH(const QString, way);
        // The cube stands on one end of a mat, and a rug lies beside the other end.
        const QImage picture =
            Scene(plainView(cubeWithContact(way) + slab(-90, 0, 16, 16, "z: 1; materials: white") + "Node {"
                            + slab(-40, 0, 80, 16, "z: 3; materials: white")
                            + "ContactShadow3D { eulerRotation.x: 90; color: 'blue'; range: 50;" + way + "} }"))
                .settled();
        QVERIFY(qRed(picture.pixel(125, 75)) < 220);
        COMPARE_COLOR(picture.pixel(74, 75), picture.pixel(125, 75), 3);
        COMPARE_COLOR(picture.pixel(24, 75), picture.pixel(175, 75), 3);
        QVERIFY(qRed(picture.pixel(18, 75)) < 220);
    }

    void aContactShadowLiesOnATranslucentRug_data() { addWays(); }
    void aContactShadowLiesOnATranslucentRug()
    {
        QFETCH(const QString, way);
        const QImage picture =
            Scene(plainView(cubeWithContact(way) + slab(30, 0, 16, 16, "z: 2; opacity: 0.9; materials: white")))
                .settled();
        QVERIFY(qRed(picture.pixel(74, 75)) < 220);
        COMPARE_COLOR(picture.pixel(125, 75), picture.pixel(74, 75), 3);
    }

    void aContactShadowFadesOutOnRisingGround_data() { addWays(); }
    void aContactShadowFadesOutOnRisingGround()
    {
        QFETCH(const QString, way);
        // The ground rises by one in five towards the left, and leaves the slab at x = -50, under the hidden caster.
        const QImage picture =
            Scene(plainView("Node { Model { source: '#Cube'; z: 50; scale.x: 1.8; visible: false; materials: red; "
                            "Casting3D { mode: Casting3D.EvenWhenHidden } } ContactShadow3D { eulerRotation.x: 90; "
                            "color: 'black'; softness: 0.1;"
                            + way + "} }" + slab(0, 0, 190, 140, "eulerRotation.y: 11.31; materials: white")))
                .settled();
        QCOMPARE_LT(qRed(picture.pixel(75, 75)), 30);
        COMPARE_COLOR(picture.pixel(48, 75), Qt::white, 0);
        for (int x = 48; x < 75; ++x)
            COMPARE_NEAR(qRed(picture.pixel(x, 75)), qRed(picture.pixel(x + 1, 75)), 22);
    }

    void aContactShadowDoesNotSinkThroughAFloor_data() { addWays(); }
    void aContactShadowDoesNotSinkThroughAFloor()
    {
        QFETCH(const QString, way);
        // One plate is buried in the floor, and half of the other.
        const QImage picture = Scene(plainView(cubeWithContact(way) + slab(0, 0, 200, 150, "materials: white")
                                               + slab(30, 12, 16, 6, "z: -5; materials: red")
                                               + slab(30, -12, 16, 6, "eulerRotation.y: -30; materials: white")))
                                   .settled();
        for (const int y : {63, 87}) {
            QVERIFY(qRed(picture.pixel(74, y)) < 220);
            COMPARE_COLOR(picture.pixel(125, y), picture.pixel(74, y), 3);
        }
    }

    void aContactShadowLiesOnAKerbInPerspective_data() { addWays(); }
    void aContactShadowLiesOnAKerbInPerspective()
    {
        QFETCH(const QString, way);
        // A kerb whose top is 8 above the plane must show the plane's shadow, lifted by 8.
        const auto draw = [&](const QString &under, int lift) {
            Scene scene(plainView(
                "camera: eye; PerspectiveCamera { id: eye; y: 120; z: 200; eulerRotation.x: -30; fieldOfView: 30 }"
                    + under
                    + QString("Node { y: %1; Model { source: '#Cube'; y: 30; scale: Qt.vector3d(0.6, 0.4, 0.6); "
                              "visible: false; "
                              "materials: red; Casting3D { mode: Casting3D.EvenWhenHidden } }")
                          .arg(lift)
                    + "ContactShadow3D { color: 'black'; range: 100; softness: 0.2;" + way + "} }",
                smooth));
            return scene.settled();
        };
        const QImage onKerb =
            draw("Model { source: '#Cube'; y: -42; scale: Qt.vector3d(9, 1, 9); materials: white }", 0);
        QVERIFY(Plane::darkness(onKerb).sum() > 1000);
        // The plane's own quad is lifted by a tenth of a pixel, and the edge of this shadow is under three pixels wide.
        QCOMPARE_LE(difference(onKerb, draw({}, 8)), 10);
    }

    void aLoopOverAllModelsBreaksNoShadow_data() { addWays(); }
    void aLoopOverAllModelsBreaksNoShadow()
    {
        QFETCH(const QString, way);
        Scene scene(plainView(eachModel + "Node {" + cube() + "ContactShadow3D { eulerRotation.x: 90; softness: 1;"
                              + way + "} Outline3D {" + way + "} DropShadow3D { color: 'blue'; horizontalOffset: 50;"
                              + way + "} }"));
        const QImage before = scene.settled();
        COMPARE_COLOR(before.pixel(150, 79), Qt::blue, 1);
        scene.run(
            "view.each(view.scene, model => { model.materials = [red]; model.pickable = model.castsShadows = true })");
        drawFrame(scene.window());
        QCOMPARE_LE(difference(scene.frame(), before), 0);
        QCOMPARE(scene.run("view.pickAll(100, 75).length").toInt(), 1);
        QCOMPARE(scene.run("view.pickAll(150, 79).length").toInt(), 0);

        // The app hides, fades and moves all that it finds, and then brings back only its own.
        scene.run(
            "const spoil = node => { node.visible = false; node.opacity = 0; node.z -= 900 };"
            "view.each(view.scene, spoil); const overlays = Array.from(view.scene.children).filter(node => "
            "node.objectName);"
            "overlays.forEach(spoil); Array.from(view.scene.children).filter(node => !node.objectName).forEach(node =>"
            "view.each(node, model => { model.visible = true; model.opacity = 1; model.z += 900 }))");
        drawFrame(scene.window());
        QCOMPARE_LE(difference(scene.frame(), before), 0);
    }

    void whatALoopDoesToTheShadowsOwnModelsIsUndone_data()
    {
        QTest::addColumn<QString>("deed");
        for (const char *deed :
             {"materials = [red]", "visible = false", "opacity = 0", "x += 150", "eulerRotation.y += 70",
              "scale = Qt.vector3d(0, 0, 0)", "pivot = Qt.vector3d(900, 0, 0)"})
            QTest::newRow(deed) << deed;
    }
    void whatALoopDoesToTheShadowsOwnModelsIsUndone()
    {
        QFETCH(const QString, deed);
        // A cast shadow is painted on a CustomMaterial, by a proxy of the model.
        Scene scene(plainView(
            eachModel + "DirectionalLight { eulerRotation.y: -45 } Node { id: owner;" + cube("id: box")
            + "CastShadow3D { color: 'black'; softness: 0 } Outline3D { color: 'blue'; width: 6 } } Node { x: 5;"
            + slab(0, 0, 180, 140, "id: wall; materials: CustomMaterial {}") + "}"));
        const QImage before = scene.settled();
        QCOMPARE_LT(qRed(before.pixel(135, 75)), qRed(before.pixel(60, 75)) - 50);
        COMPARE_COLOR(before.pixel(80, 75), Qt::blue, 1);
        scene.run("view.each(view.scene, model => { if (model !== box && model !== wall) model." + deed + " })");
        drawFrame(scene.window());
        QCOMPARE_LE(difference(scene.frame(), before), 0);
    }

    void shadowsThatOverfillTheAtlasAreAllDrawn()
    {
        // Each takes 800 x 600 texels, so about 30 fit.
        Scene scene(
            plainView("Repeater3D { model: 40; Node { required property int index; z: -index;"
                      + slab(0, 0, 396, 296,
                             "materials: " + unlit("baseColor: '#10ffffff'; alphaMode: PrincipledMaterial.Blend"))
                      + "Outline3D { color: '#40000000'; width: 6 } } }"),
            {400, 300});
        const QImage all = scene.settled();
        QCOMPARE_GT(viewsIn(scene.window()).size(), 3);
        QCOMPARE_LT(viewsIn(scene.window()).size(), 20);
        // Half of each line lies outside its caster, where it has the caster's alpha times that of its colour.
        COMPARE_NEAR(qRed(all.pixel(0, 150)), 255 * std::pow(1 - 0.25 * 4 / 63, 40), 12);
    }

    void aViewHas512ShadowsWithViewsOfTheirOwn()
    {
        expectWarning(1, "More than 512 shadows");
        Scene scene(
            plainView("Node { id: lit;" + slab(0, 0, 20, 20, "materials: red")
                      + "} Repeater3D { model: 513; LongShadow3D { required property int index; casters: [lit]; "
                        "visible: index >= 511; color: 'blue'; length: 40; angle: index > 511 ? 180 : 0 } }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(140, 75), Qt::blue, 1);
        COMPARE_COLOR(picture.pixel(60, 75), Qt::white, 0);
    }

    void aViewHas4096ShadowsInItsScene()
    {
        expectWarning(1, "more than 4096 shadows");
        Scene scene(plainView(
            "Node { id: lit;" + slab(0, 0, 20, 20, "materials: red")
            + "} Repeater3D { model: 4097; DropShadow3D { required property int index; casters: [lit]; "
              "visible: index >= 4095; color: 'blue'; blur: 0; horizontalOffset: index > 4095 ? -40 : 40 } }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(140, 79), Qt::blue, 1);
        COMPARE_COLOR(picture.pixel(60, 79), Qt::white, 0);
    }
};

QTEST_MAIN(TestCrowds)
#include "tst_crowds.moc"
