// What a shadow in the scene does to the view that it is in: nothing, but for the shadow.
#include "drawcounter.h"
#include "reference.h"
#include "scene.h"

#include <QtQuick3D/QQuick3DObject>

namespace {

// With `color`, and as one node.
const QString allShadows = R"(Node { property color color: 'transparent'
    CastShadow3D { color: parent.color; formShade: 0.5 } ContactShadow3D { color: parent.color; y: -50 }
    DropShadow3D { color: parent.color; clipToScene: true } LongShadow3D { color: parent.color; length: 20 } })";

// The caster at (50, 75) throws a cast shadow at (100, 75), and a drop shadow at (50, 115).
const QString sun = "DirectionalLight { id: sun; eulerRotation.y: -45 }";
const QString wall = slab(0, 0, 900, 900, "id: wall; z: -50; materials: white");
const QString box = slab(-50, 0, 30, 30, "id: box; materials: red");
const QString cast = "CastShadow3D { id: cast; color: 'black'; softness: 0 }";
const QString drop = "DropShadow3D { id: drop; color: 'blue'; verticalOffset: 40; blur: 0 }";

bool showsBoth(const QImage &picture, int left = 0)
{
    return difference(picture.pixelColor(left + 100, 75), Qt::black) <= 1
        && difference(picture.pixelColor(left + 50, 115), Qt::blue) <= 1;
}

int countObjects(const QObject *object)
{
    return int(object->findChildren<QObject *>().size());
}

} // namespace

class TestSceneHost : public QObject
{
    Q_OBJECT

private slots:
    void aTransparentShadowChangesNothing_data()
    {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("more");
        QTest::newRow("plain") << ""
                               << "";
        QTest::newRow("multisampling, Qt's shadows") << "antialiasingMode: SceneEnvironment.MSAA"
                                                     << "DirectionalLight { eulerRotation.x: -70; castsShadow: true }";
        QTest::newRow("supersampling, ambient occlusion")
            << "antialiasingMode: SceneEnvironment.SSAA; aoStrength: 100; aoDistance: 20"
            << "";
        QTest::newRow("progressive")
            << "antialiasingMode: SceneEnvironment.ProgressiveAA; antialiasingQuality: SceneEnvironment.Medium"
            << "";
        QTest::newRow("temporal") << "temporalAAEnabled: true"
                                  << "";
        QTest::newRow("an effect that reads depth") << "effects: Effect { passes: Pass { shaders: Shader { stage: "
                                                       "Shader.Fragment; shader: 'data/depthtint.frag' } } }"
                                                    << "";
        QTest::newRow("reflections") << ""
                                     << "ReflectionProbe { boxSize: Qt.vector3d(900, 900, 900); y: 20; z: 80; quality: "
                                        "ReflectionProbe.VeryLow }";
        QTest::newRow("transmission, text")
            << ""
            << slab(20, 0, 60, 60,
                    "z: 80; materials: PrincipledMaterial { transmissionFactor: 0.9; baseColor: 'lime' }")
                + "Node { x: -80; z: 70; Text { text: 'Ab'; font.pixelSize: 30 } }";
    }
    void aTransparentShadowChangesNothing()
    {
        QFETCH(const QString, environment);
        QFETCH(const QString, more);
        const auto sceneWith = [&](const QString &shadows) {
            return R"(View3D { id: view; environment: SceneEnvironment { )" + environment + R"( }
                PerspectiveCamera { y: 60; z: 220; eulerRotation.x: -15 } DirectionalLight { eulerRotation: Qt.vector3d(-40, -60, 0) }
                Model { objectName: 'floor'; source: '#Cube'; y: -100; scale: Qt.vector3d(4, 1, 4); pickable: true; receivesReflections: true
                        materials: PrincipledMaterial { metalness: 0.6; roughness: 0.2 } }
                Node { id: owner; Model { id: ball; objectName: 'ball'; source: '#Sphere'; pickable: true; materials: PrincipledMaterial { baseColor: 'red' } }
                )"
                + shadows + "}" + more + "}";
        };
        const QString picks = "[40, 75, 130].map(y => view.pickAll(100, y)).map(all => Array.from(all, hit => "
                              "hit.objectHit?.objectName + hit.distance)).join() + ball.children.length";
        // Progressive and temporal antialiasing take some frames to come to rest.
        const auto atRest = [](Scene &scene) {
            scene.settled();
            scene.settled();
            return scene.settled();
        };
        QImage expected;
        QString expectedPicks;
        {
            Scene plain(sceneWith({}));
            expected = atRest(plain);
            expectedPicks = plain.run(picks).toString();
        }
        QVERIFY(expectedPicks.contains("ball"));
        Scene scene(sceneWith(QString(allShadows).replace("Node {", "Node { id: look;")));
        // A cast shadow's copy of a material may round a level the other way.
        COMPARE_NEAR(difference(atRest(scene), expected), 0, 1);
        QCOMPARE(scene.run(picks).toString(), expectedPicks);
        scene.run("look.color = 'blue'");
        QVERIFY(pixelsApart(atRest(scene), expected, 32) > 500);
        QCOMPARE(scene.run(picks).toString(), expectedPicks);
    }

    void removingItLeavesNothingBehind()
    {
        Scene scene(plainView(sun + wall + "Node { id: owner;" + box + "} Component { id: maker;" + allShadows
                              + "} property Node look"));
        const QImage before = scene.settled();
        const QString census =
            "[Array.from(view.children).filter(child => child.objectName !== 'Shadows3D scout').length, "
            "view.scene.children.length, owner.children.length, box.children.length].join()";
        const QString counted = scene.run(census).toString();
        int objects = 0;
        for (int round = 0; round < 2; ++round) {
            scene.run("look = maker.createObject(owner, { color: 'blue' })");
            QVERIFY(pixelsApart(scene.frame(), before, 32) > 500);
            delete scene.object("look");
            COMPARE_NEAR(difference(scene.frame(), before), 0, 0);
            QTRY_VERIFY((scene.settled(), viewsIn(scene.window()).size() == 1));
            QCOMPARE(scene.run(census).toString(), counted);
            QVERIFY(round == 0 || countObjects(scene.root()) == objects);
            objects = countObjects(scene.root());
        }
    }

    void aShadowIsNeverAFrameLate()
    {
        Scene scene(
            plainView(sun + wall + "Node {" + box + cast + drop + "}"
                      + "Node { ContactShadow3D { color: 'lime'; eulerRotation.x: 90; softness: 0; range: 1e5 } "
                      + slab(0, 50, 20, 20, "id: high; z: 600; materials: red") + "}"));
        scene.settled();
        for (int i = 0; i < 30; ++i) {
            const int x = i * 13 % 50 - 25;
            const int pan = i < 20 ? 0 : i * 7 % 20;
            scene.run(QString("box.x = %1 + %2 - 50; high.x = %1 + %2; camera.x = %2").arg(x).arg(pan));
            const QImage picture = scene.frame();
            for (const int side : {-1, 1}) {
                COMPARE_COLOR(picture.pixel(100 + x + 13 * side, 75), Qt::black, 1);
                COMPARE_COLOR(picture.pixel(50 + x + 13 * side, 115), Qt::blue, 1);
                COMPARE_COLOR(picture.pixel(100 + x + 8 * side, 25), Qt::green, 3);
            }
        }
    }

    void aSceneAtRestDrawsNoFrame()
    {
        Scene scene(plainView(sun + wall + "Node {" + box + "Node { Text { text: 'Ab' } }" + allShadows + "}"));
        scene.settled();
        QVERIFY(comesToRest(scene.window()));
    }

    void aMovingCameraDrawsOnlyTheUsersView_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::newRow("contact") << "ContactShadow3D { eulerRotation.x: 90; z: -20; range: 50 }";
        QTest::newRow("cast, wholly in sight") << cast;
    }
    void aMovingCameraDrawsOnlyTheUsersView()
    {
        QFETCH(const QString, shadow);
        Scene scene(plainView(sun + wall + box + shadow));
        DrawCounter counter(scene.window());
        scene.settled();
        scene.settled();
        counter.takeViews();
        for (int i = 1; i < 5; ++i) {
            scene.run(QString("camera.x = %1").arg(i));
            scene.frame();
        }
        QCOMPARE(counter.takeViews(), QSet<const QQuickItem *>{scene.root()});
        scene.run("box.z += 3");
        scene.frame();
        QCOMPARE(counter.takeViews().size(), 2);
    }

    void whatIsOutOfSightGetsNoProxy()
    {
        Scene scene(plainView(sun + wall + cast + "Repeater3D { model: 200;"
                              + slab(0, 0, 30, 30, "position: Qt.vector3d(-50, index * 100, 0); materials: red")
                              + "}"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::black, 1);
        int models = 0;
        for (const QQuickItem *view : viewsIn(scene.window())) {
            QList<QQuick3DObject *> nodes{view->property("scene").value<QQuick3DObject *>()};
            for (qsizetype i = 0; i < nodes.size(); ++i) {
                nodes += nodes[i]->childItems();
                models += int(nodes[i]->inherits("QQuick3DModel"));
            }
        }
        // The wall and the first box, as casters and as receivers; and the next box, at the rim of the map.
        QVERIFY(models > 201 && models <= 201 + 5);
    }

    void itWorksInAnyView_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::addColumn<QString>("script");
        const QString content = sun + wall + "Node {" + box + cast + drop + "}";
        const QString imported = plainView(content)
                                     .replace("View3D { id: view;", "Node { id: outside;")
                                     .remove("environment: SceneEnvironment { id: env;  }");
        QTest::newRow("a ShadowView") << flatView(content) << "";
        for (const QString mode : {"Underlay", "Overlay", "Inline"})
            QTest::newRow(qPrintable(mode)) << plainView("renderMode: View3D." + mode + ";" + content) << "";
        QTest::newRow("with a layer effect") << plainView("layer.enabled: true;" + content) << "";
        QTest::newRow("imported") << "Item {" + imported + "View3D { anchors.fill: parent; importScene: outside } }"
                                  << "";
        QTest::newRow("imported twice") << "Item {" + imported
                + "View3D { anchors.fill: parent; importScene: outside } View3D { width: 9; height: 9; importScene: "
                  "outside } }"
                                        << "";
        QTest::newRow("imported later") << "Item {" + imported
                + "Loader { id: loader; anchors.fill: parent; active: false; sourceComponent: View3D { importScene: "
                  "outside } } }"
                                        << "loader.active = true";
        // The shadows first take the view that comes first. Qt 6.4 corrupts the heap when it destroys that view.
        if (runsQt(5)) {
            QTest::newRow("imported twice, and then once") << "Item {" + imported
                    + "Loader { id: loader; sourceComponent: View3D { width: 9; height: 9; importScene: outside } }"
                      "View3D { anchors.fill: parent; importScene: outside } }"
                                                           << "loader.active = false";
        }
        QTest::newRow("loaded asynchronously")
            << "Loader { id: loader; asynchronous: true; active: false; sourceComponent: " + plainView(content) + "}"
            << "loader.active = true";
    }
    void itWorksInAnyView()
    {
        QFETCH(const QString, qml);
        QFETCH(const QString, script);
        Scene scene(qml);
        scene.engine()->setIncubationController(scene.window()->incubationController());
        scene.settled();
        scene.run(script);
        QTRY_VERIFY(showsBoth(scene.settled()));
    }

    void aSecondViewOfTheSceneShowsItsCastShadows()
    {
        const QString content = sun + wall + "Node {" + box + cast + drop + "}";
        Scene scene("Row {" + plainView("width: 200; height: 150;" + content)
                        + "View3D { width: 200; height: 150; importScene: view.scene; camera: second } "
                          "OrthographicCamera { id: second; z: 400 } }",
                    {400, 150});
        const QImage picture = scene.settled();
        QVERIFY(showsBoth(picture));
        COMPARE_COLOR(picture.pixel(300, 75), Qt::black, 1);
        COMPARE_COLOR(picture.pixel(250, 115), Qt::white, 0);
    }

    void aViewMayGoBeforeItsShadow()
    {
        Scene scene("Item { Node { id: keeper } Component { id: maker; Node {" + cast + drop
                    + "} } property Node look\nLoader { id: loader; anchors.fill: parent; sourceComponent: "
                    + plainView(sun + wall + "property Node owner: holder; Node { id: holder;" + box + "}") + "} }");
        scene.run("look = maker.createObject(keeper)");
        for (int round = 0; round < 3; ++round) {
            scene.run("loader.active = true; look.parent = loader.item.owner");
            QVERIFY(showsBoth(scene.settled()));
            scene.run("loader.active = false");
            COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::white, 0);
        }
    }

    void aShadowMovesBetweenALayerAndTheScene()
    {
        Scene scene(flatView(sun + wall + "Node { id: owner;" + box + "Node { id: look;" + cast + drop
                             + "} } ShadowLayer { id: layer;" + slab(-50, 50, 30, 30, "materials: red") + "}"));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(showsBoth(scene.settled()));
            scene.run("look.parent = layer");
            const QImage picture = scene.settled();
            COMPARE_COLOR(picture.pixel(100, 25), Qt::black, 1);
            COMPARE_COLOR(picture.pixel(50, 65), Qt::blue, 1);
            COMPARE_COLOR(picture.pixel(100, 75), Qt::white, 0);
            scene.run("look.parent = owner");
        }
        // And while it is hidden.
        scene.settled();
        scene.run("look.visible = false; look.parent = layer");
        COMPARE_COLOR(scene.settled().pixel(50, 65), Qt::red, 0);
        scene.run("look.visible = true");
        COMPARE_COLOR(scene.settled().pixel(50, 65), Qt::blue, 1);
    }

    void aSetUpWithNoShadowIsExplained_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::addColumn<QString>("warning");
        const QString elsewhere = "View3D { Node { id: elsewhere } }";
        QTest::newRow("no light") << plainView(box + "\nCastShadow3D {}") << "no visible light";
        QTest::newRow("a hidden light") << plainView(
            box + "SpotLight { id: off; visible: false }\nCastShadow3D { light: off }")
                                        << "light is hidden";
        QTest::newRow("a caster in another view") << "Item {" + elsewhere
                + plainView("anchors.fill: parent;" + box + "\nDropShadow3D { casters: [elsewhere] }") + "}"
                                                  << "casters is in .* another view";
        QTest::newRow("a receiver in a layer")
            << flatView(sun + box + "ShadowLayer { Node { id: inside } }\nCastShadow3D { receivers: [inside] }")
            << "receivers is in a ShadowLayer";
        QTest::newRow("casters in a layer")
            << flatView(box + "ShadowLayer {\nDropShadow3D { casters: [box] } }") << "casters is ignored";
        QTest::newRow("a layer beside it") << plainView(box + drop + "\nShadowLayer {}") << "not inside a ShadowView";
        QTest::newRow("formShade") << plainView(sun + box + "\nCastShadow3D { formShade: 2 }") << "formShade is 2";
    }
    void aSetUpWithNoShadowIsExplained()
    {
        QFETCH(const QString, qml);
        QFETCH(const QString, warning);
        expectWarning(2, warning);
        Scene scene(qml);
        scene.settled();
        scene.run("box.y = 1");
        COMPARE_COLOR(scene.settled().pixel(50, 75), Qt::red, 1);
    }
};

QTEST_MAIN(TestSceneHost)
#include "tst_scenehost.moc"
