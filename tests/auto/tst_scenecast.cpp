// What casts and catches a CastShadow3D in the scene, and how it is painted.
#include "reference.h"
#include "scene.h"

#include <QLibraryInfo>

namespace {

// A caster at z = 0 shades the wall 50 px to the right. The box's shadow is at (100, 75), and the other's at (100, 25).
const QString sun = "DirectionalLight { id: sun; eulerRotation.y: -45; %1 }";
const QString sharp = "CastShadow3D { id: shadow; color: 'black'; softness: 0; %1 }";
const QString wall = slab(0, 0, 900, 900, "id: wall; z: -50; materials: white");

QString boxes(const QString &inBox = {}, const QString &material = "red")
{
    return "Node { id: holder;" + slab(-50, 0, 30, 30, "id: box; materials: " + material) + inBox + "}"
        + slab(-50, 50, 30, 30, "id: other; materials: red");
}

bool isShaded(const QImage &picture, int x, int y)
{
    return difference(picture.pixelColor(x, y), Qt::black) <= 1;
}

// Whether the box's shadow and the other's show.
QString shadowsIn(const QImage &picture)
{
    return QString(isShaded(picture, 100, 75) ? "box" : "") + (isShaded(picture, 100, 25) ? "other" : "");
}

} // namespace

class TestSceneCast : public QObject
{
    Q_OBJECT

private slots:
    void theOwnerCasts_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("expected");
        const QString shadow = sharp.arg("");
        const QString plainSun = sun.arg("");
        QTest::newRow("the top of the view") << plainSun + boxes() + shadow << "boxother";
        QTest::newRow("a light") << "PointLight { z: 900 }" + sun.arg(shadow) + boxes() << "boxother";
        QTest::newRow("a look under a light")
            << "PointLight { z: 900 }" + sun.arg("Node {" + shadow + "}") + boxes() << "boxother";
        QTest::newRow("a node") << plainSun + boxes(shadow) << "box";
        QTest::newRow("looks in a node") << plainSun + boxes("Node { Loader3D { sourceComponent:" + shadow + "} }")
                                         << "box";
        QTest::newRow("a model") << plainSun + boxes({}, "red;" + shadow) << "box";
        QTest::newRow("casters") << plainSun + boxes(sharp.arg("casters: [other]")) << "other";
        QTest::newRow("casters twice over")
            << plainSun + boxes() + sharp.arg("casters: [box, holder, box, null]") << "box";
        QTest::newRow("castsShadows") << sun.arg(shadow) + boxes({}, "red; castsShadows: false") << "other";
        QTest::newRow("a hidden light") << plainSun + "DirectionalLight { visible: false;" + shadow + "}" + boxes()
                                        << "";
        QTest::newRow("a scope") << sun.arg("scope: holder;" + shadow) + boxes() << "";
        QTest::newRow("nothing to cast") << plainSun + boxes() + "Node { Node {}" + shadow + "}"
                                         << "";
    }
    void theOwnerCasts()
    {
        QFETCH(const QString, content);
        QFETCH(const QString, expected);
        Scene scene(plainView(content + wall));
        QCOMPARE(shadowsIn(scene.settled()), expected);
    }

    void castersComeAndGo()
    {
        Scene scene(plainView(sun.arg("") + wall + "Node { id: holder;" + sharp.arg("") + "Node {} }"
                              + "Component { id: maker;" + slab(-50, 0, 30, 30, "materials: red") + "}"
                              + slab(-50, 50, 30, 30, "id: other; materials: red") + "property Node box"));
        QCOMPARE(shadowsIn(scene.settled()), "");
        scene.run("box = maker.createObject(holder)");
        QCOMPARE(shadowsIn(scene.frame()), "box");
        scene.run("shadow.casters = [other, box]");
        QCOMPARE(shadowsIn(scene.frame()), "boxother");
        scene.run("holder.visible = false");
        QCOMPARE(shadowsIn(scene.frame()), "");
        scene.run("holder.visible = true; shadow.casters = [box]");
        QCOMPARE(shadowsIn(scene.frame()), "box");
        delete scene.object("box");
        QCOMPARE(shadowsIn(scene.settled()), "");
        scene.run("shadow.casters = []; shadow.parent = view.scene");
        QCOMPARE(shadowsIn(scene.frame()), "other");
    }

    void receiversAreChosen()
    {
        Scene scene(plainView(sun.arg(sharp.arg("")) + boxes() + "Node { id: lower;"
                              + slab(0, -25, 900, 100, "id: wall; z: -50; materials: white") + "}"
                              + slab(0, 75, 900, 100, "id: upper; z: -50; materials: white")));
        QCOMPARE(shadowsIn(scene.settled()), "boxother");
        scene.run("shadow.receivers = [lower, wall]");
        QCOMPARE(shadowsIn(scene.frame()), "box");
        scene.run("shadow.receivers = [upper]");
        QCOMPARE(shadowsIn(scene.frame()), "other");
        scene.run("shadow.receivers = []; upper.receivesShadows = false");
        QCOMPARE(shadowsIn(scene.frame()), "box");
        scene.run("upper.receivesShadows = true; shadow.receivers = [wall, upper]");
        delete scene.object("wall");
        QCOMPARE(shadowsIn(scene.settled()), "other");
    }

    void aLayerNeitherCastsNorCatches()
    {
        Scene scene(flatView(sun.arg(sharp.arg("")) + wall + "ShadowLayer { id: layer;"
                             + slab(-50, 0, 30, 30, "materials: red") + slab(0, 50, 30, 30, "z: -49; materials: white")
                             + "DropShadow3D { color: 'lime'; blur: 0; verticalOffset: 40 } }"
                             + slab(-50, 50, 30, 30, "materials: red")));
        QCOMPARE(shadowsIn(scene.settled()), "");
        COMPARE_COLOR(scene.frame().pixel(50, 115), Qt::green, 1);
        scene.run("layer.active = false");
        QCOMPARE(shadowsIn(scene.settled()), "boxother");
        COMPARE_COLOR(scene.frame().pixel(50, 115), Qt::white, 1);
    }

    void everyMaterialCastsByItsAlpha_data()
    {
        QTest::addColumn<QString>("caster");
        QTest::addColumn<int>("level");
        const auto card = [](const QString &material) { return slab(-50, 0, 30, 30, "materials: " + material); };
        const QString half = "PrincipledMaterial { baseColor: '#80ff0000'; alphaMode: PrincipledMaterial.Blend }";
        const QString custom = "CustomMaterial { shadingMode: CustomMaterial.Unshaded; ";
        QTest::newRow("translucent") << card(half) << 127;
        QTest::newRow("two translucent") << card(half) + slab(-60, 0, 30, 30, "z: 10; materials: " + half) << 63;
        QTest::newRow("translucent over opaque")
            << card("red") + slab(-60, 0, 30, 30, "z: 10; materials: " + half) << 0;
        QTest::newRow("translucent behind the wall") << slab(50, 0, 30, 30, "z: -100; materials: " + half) << 255;
        QTest::newRow("faded") << card("red; opacity: 0.25") << 191;
        QTest::newRow("turned away") << card("red; eulerRotation.y: 180") << 0;
        QTest::newRow("a DefaultMaterial") << card("DefaultMaterial { diffuseMap: Texture { source: "
                                                   "'qrc:/qt/qml/Shadows3D/effects/fills/crosses.png' } opacity: 0 }")
                                           << 255;
        QTest::newRow("a CustomMaterial") << card(custom + "fragmentShader: 'data/black.frag' }") << 0;
        QTest::newRow("one that blends") << card(custom
                                                 + "fragmentShader: 'data/half.frag'; sourceBlend: CustomMaterial.One; "
                                                   "destinationBlend: CustomMaterial.OneMinusSrcAlpha }")
                                         << 127;
        QTest::newRow("one that moves its mesh")
            << slab(40, 0, 30, 30,
                    "materials: " + custom + "fragmentShader: 'data/black.frag'; vertexShader: 'data/aside.vert' }")
            << 0;
        QTest::newRow("an item")
            << "Node { x: -50; Rectangle { x: -15; y: -15; width: 30; height: 30; color: '#80ff0000' } }" << 127;
        QTest::newRow("text")
            << "Node { x: -50; Text { anchors.centerIn: parent; text: '\\u2588'; font.pixelSize: 40 } }" << 0;
    }
    void everyMaterialCastsByItsAlpha()
    {
        QFETCH(const QString, caster);
        QFETCH(const int, level);
        Scene scene(plainView(sun.arg(sharp.arg("")) + wall + caster));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(100, 75), QColor(level, level, level), 2);
        COMPARE_COLOR(picture.pixel(130, 75), Qt::white, 0);
    }

    void everyOpaqueModelCatches_data()
    {
        QTest::addColumn<QString>("receiver");
        QTest::addColumn<bool>("catches");
        const auto wallOf = [](const QString &material) {
            return slab(0, 0, 100, 100, "z: -50; materials: " + material);
        };
        const QString custom =
            "CustomMaterial { shadingMode: CustomMaterial.Unshaded; fragmentShader: 'data/half.frag'; ";
        QTest::newRow("a ToonMaterial") << wallOf("ToonMaterial { shadowColor: 'black' }") << true;
        QTest::newRow("a CustomMaterial")
            << wallOf(custom + "vertexShader: 'data/mask.vert' }").replace("half", "white") << true;
        QTest::newRow("one that moves its mesh")
            << slab(0, 0, 100, 100, "z: -60; materials: " + custom + "vertexShader: 'data/forward.vert' }")
                   .replace("half", "white")
            << true;
        QTest::newRow("its back") << wallOf("DefaultMaterial { lighting: DefaultMaterial.NoLighting; cullMode: "
                                            "Material.NoCulling } eulerRotation.y: 180")
                                  << true;
        QTest::newRow("a back that is culled") << wallOf("white; eulerRotation.y: 180") << false;
        QTest::newRow("a hole") << wallOf(
            "PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; baseColor: '#20ffffff' }")
                                << false;
        QTest::newRow("glass") << wallOf("white; opacity: 0.9") << false;
    }
    void everyOpaqueModelCatches()
    {
        QFETCH(const QString, receiver);
        QFETCH(const bool, catches);
        Scene scene(plainView(sun.arg(sharp.arg("")) + boxes() + receiver));
        const QImage picture = scene.settled();
        QCOMPARE(isShaded(picture, 100, 75), catches);
        QVERIFY(!isShaded(picture, 130, 75));
    }

    // It has the depth of its original to the bit, or it would lose half of its pixels to that.
    void aTurningReceiverIsWhollyShaded_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::newRow("orthographic") << "";
        QTest::newRow("perspective") << "camera: PerspectiveCamera { z: 200 } ";
    }
    void aTurningReceiverIsWhollyShaded()
    {
        QFETCH(const QString, camera);
        Scene scene(plainView(
            camera + "DirectionalLight { CastShadow3D { color: 'black'; formShade: 1; softness: 0 } }"
            + slab(0, 0, 900, 900, "z: 600; materials: white")
            + "Node { id: outer; Model { id: inner; source: '#Cube'; x: 3; scale.x: 0.8; materials: red } }"));
        scene.settled();
        for (int i = 0; i < 40; ++i) {
            scene.run(QString("outer.eulerRotation = Qt.vector3d(%1 * 7.3, %1 * 0.01, 20); "
                              "inner.rotation = Quaternion.fromAxisAndAngle(1, 2, %1, 0.02 * %1 * %1)")
                          .arg(i));
            const QImage picture = scene.frame();
            for (int pixel = 0; pixel < 200 * 150; ++pixel)
                QCOMPARE(qRed(picture.pixel(pixel % 200, pixel / 200)),
                         qGreen(picture.pixel(pixel % 200, pixel / 200)));
        }
    }

    void whatIsNearerHidesOrTintsIt()
    {
        Scene scene(plainView(sun.arg(sharp.arg("casters: [box]; receivers: [wall]").replace("black", "blue")) + wall
                              + boxes() + slab(-10, 0, 6, 900, "z: 200; materials: red")
                              + slab(0, -400, 6, 900,
                                     "z: 100; materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; "
                                     "baseColor: '#8000ff00'; alphaMode: PrincipledMaterial.Blend }")
                              + "Node { x: 6; z: 50; Rectangle { y: -20; width: 20; height: 40; color: 'transparent'; "
                                "border { width: 2; color: 'red' } } Text { x: 2; y: -18; text: 'L'; font.pixelSize: "
                                "24; color: '#01000000' } }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixel(90, 75), Qt::red, 1);
        COMPARE_COLOR(picture.pixel(95, 75), Qt::blue, 1);
        COMPARE_COLOR(picture.pixel(100, 75), QColor(0, 128, 127), 2);
        COMPARE_COLOR(picture.pixel(106, 75), Qt::red, 1);
        // A glyph writes depth all over its rectangle.
        COMPARE_COLOR(picture.pixel(112, 70), Qt::blue, 2);
    }

    void itIsPaintedAsOtherShadowsAre_data()
    {
        QTest::addColumn<QString>("look");
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QColor>("expected");
        QTest::newRow("opaque") << "color: '#d02040'"
                                << "tonemapMode: SceneEnvironment.TonemapModeAces" << QColor("#d02040");
        QTest::newRow("translucent") << "color: '#800000ff'"
                                     << "" << QColor(127, 64, 128);
        QTest::newRow("faded") << "color: 'blue'; opacity: 128 / 255"
                               << "" << QColor(127, 64, 128);
        QTest::newRow("multiply") << "color: '#80ffff'; blendMode: CastShadow3D.Multiply"
                                  << "" << QColor(128, 128, 0);
        QTest::newRow("screen") << "color: '#008080'; blendMode: CastShadow3D.Screen"
                                << "" << QColor(255, 192, 128);
        QTest::newRow("add") << "color: '#004040'; blendMode: CastShadow3D.Add"
                             << "" << QColor(255, 192, 64);
        QTest::newRow("a fill") << "color: 'black'; fill: HalftoneFill { color: 'lime'; coverage: 1 }"
                                << "" << QColor(Qt::green);
        QTest::newRow("an effect") << "color: '#d02040'"
                                   << "effects: Effect { passes: Pass { shaders: Shader { stage: Shader.Fragment; "
                                      "shader: 'fills/copy.frag' } } }"
                                   << QColor("#d02040");
    }
    void itIsPaintedAsOtherShadowsAre()
    {
        QFETCH(const QString, look);
        QFETCH(const QString, environment);
        QFETCH(const QColor, expected);
        Scene scene(plainView(sun.arg("CastShadow3D {" + look + "}") + boxes()
                                  + slab(0, 0, 900, 900,
                                         "z: -50; materials: PrincipledMaterial { lighting: "
                                         "PrincipledMaterial.NoLighting; baseColor: '#ff8000' }"),
                              environment));
        COMPARE_COLOR(scene.settled().pixel(100, 75), expected, 2);
    }

    void aSpotShadesOnlyItsCone()
    {
        Scene scene(plainView("SpotLight { z: 450; coneAngle: 10; innerConeAngle: 9;" + sharp.arg("") + "}" + wall
                              + slab(0, 0, 60, 60, "z: 430; materials: white; eulerRotation.y: 180")));
        const QImage picture = scene.settled();
        QVERIFY(isShaded(picture, 135, 75));
        COMPARE_COLOR(picture.pixel(150, 75), Qt::white, 0);
    }

    void fogHidesIt()
    {
        if (QLibraryInfo::version() < QVersionNumber(6, 5))
            QSKIP("Fog came with Qt 6.5");
        Scene scene(
            plainView(sun.arg(sharp.arg("")) + wall + boxes(),
                      "fog: Fog { enabled: true; depthEnabled: true; color: 'white'; depthNear: 50; depthFar: 1050 }"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), QColor(127, 127, 127), 2);
    }
};

QTEST_MAIN(TestSceneCast)
#include "tst_scenecast.moc"
