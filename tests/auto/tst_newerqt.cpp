// What Qt has gained since 6.4.
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QTemporaryDir>

#if __has_include(<ssg/qquick3dextensionhelpers.h>)
#include "greenprovider.h"
#endif

namespace {

const QString helpers = "import QtQuick3D.Helpers; ";

// With no light, all of it is shade.
const QString toon = "ToonMaterial { id: toon; shadowColor: '#804020' }";

QString withEnvironment(QString view, const QString &type)
{
    return helpers + view.replace("environment: SceneEnvironment", "environment: " + type);
}

// Returns the URL of a square that is 40 wide, with two coarser levels of detail that are 30 and 20 wide.
QString writeLevels(const QTemporaryDir &folder)
{
    QList<Vertex> vertices;
    for (const float size : {40.F, 30.F, 20.F}) {
        for (const QVector2D uv : {QVector2D(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
            vertices.append({QVector3D(uv * size - QVector2D(20, 20)), {0, 0, 1}, uv});
    }
    writeMesh(folder.filePath("levels.mesh"), vertices, {{6, 6, 3}, {12, 6, 6}});
    return QUrl::fromLocalFile(folder.filePath("levels.mesh")).toString();
}

} // namespace

class TestNewerQt : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!runsQt(7) && !QByteArray(QTest::currentDataTag()).startsWith("an effect"))
            QSKIP("This needs Qt 6.7");
    }

    void aColourIsTheSameUnderAnyToneMapping_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        const QString mode = "tonemapMode: SceneEnvironment.TonemapMode";
        QTest::newRow("extended") << "ExtendedSceneEnvironment"
                                  << "";
        QTest::newRow("exposure") << "ExtendedSceneEnvironment"
                                  << "exposure: 0.3";
        for (const QString name : {"None", "Aces", "HejlDawson", "Filmic"}) {
            QTest::newRow(qPrintable("extended, " + name))
                << "ExtendedSceneEnvironment" << mode + name + "; exposure: 1.5; whitePoint: 3";
            QTest::newRow(qPrintable("an effect, " + name)) << "SceneEnvironment"
                                                            << mode + name
                    + "; effects: Effect { passes: Pass { shaders: Shader { stage: Shader.Fragment; shader: "
                      "'fills/copy.frag' } } }";
        }
    }
    void aColourIsTheSameUnderAnyToneMapping()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, values);
        const QString materials = toon
            + "ToonMaterial { id: inked; shadowFill: HatchFill { color: '#206080'; coverage: 1 } }"
              "PrincipledMaterial { id: plain; baseColor: '#c08060'; lighting: PrincipledMaterial.NoLighting }";
        const auto row = [](int y) {
            return slab(-60, y, 40, 40, "materials: toon") + slab(0, y, 40, 40, "materials: inked")
                + slab(60, y, 40, 40, "materials: plain");
        };
        Scene scene(withEnvironment(flatView(materials + row(40) + "ShadowLayer {" + row(-40) + "}", values), type));
        const QImage picture = scene.settled();
        for (const int y : {35, 115}) {
            COMPARE_COLOR(picture.pixel(40, y), QColor("#804020"), 1);
            COMPARE_COLOR(picture.pixel(100, y), QColor("#206080"), 1);
        }
        COMPARE_COLOR(picture.pixel(160, 115), picture.pixel(160, 35), 2);
    }

    void aChangeOfExposureShowsInTheSameFrame()
    {
        const QString panes = slab(0, 40, 40, 40, "materials: red") + "ShadowLayer {"
            + slab(0, -40, 40, 40, "materials: red") + slab(60, -40, 40, 40, "materials: red; opacity: 0.5")
            + slab(-60, -40, 40, 40, "materials: toon") + "}";
        Scene scene(withEnvironment(flatView(toon + panes), "ExtendedSceneEnvironment"));
        scene.settled();
        for (const auto &[exposure, level] : {std::pair(0.25, 137), {0.5, 188}, {1.0, 255}}) {
            scene.run(QString("env.exposure = %1").arg(exposure));
            const QImage picture = scene.frame();
            COMPARE_COLOR(picture.pixel(100, 35), QColor(level, 0, 0), 1);
            COMPARE_COLOR(picture.pixel(100, 115), QColor(level, 0, 0), 1);
            COMPARE_COLOR(picture.pixel(160, 115), QColor((level + 255) / 2, 127, 127), 2);
            COMPARE_COLOR(picture.pixel(40, 115), QColor("#804020"), 1);
        }
    }

    void anExplicitTextureSizeIsFollowed_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("camera");
        QTest::newRow("half") << QSize(200, 150) << "Orthographic";
        QTest::newRow("half, in perspective") << QSize(200, 150) << "Perspective";
        QTest::newRow("stretched") << QSize(200, 300) << "Orthographic";
    }
    void anExplicitTextureSizeIsFollowed()
    {
        QFETCH(const QSize, size);
        QFETCH(const QString, camera);
        const auto view = [&](const QString &content) {
            return flatView(QString("explicitTextureWidth: %1; explicitTextureHeight: %2; ")
                                .arg(size.width())
                                .arg(size.height())
                            + content)
                .replace("OrthographicCamera { id: camera; z: 500", camera + "Camera { z: 129.904");
        };
        const QString content = slab(-40, 20, 40, 30, "pickable: true; materials: black");
        const Plane plain = Plane::darkness(Scene(view(content), {400, 300}).settled());
        Scene scene(view("ShadowLayer { id: caster; DropShadow3D { color: 'black'; blur: 0; horizontalOffset: 120; "
                         "verticalOffset: 80 }"
                         + content + "}"),
                    {400, 300});
        const Plane both(plain.size(), [&](int x, int y) { return plain.at(x, y) + plain.at(x - 120, y - 80); });
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), both), 0, 2);
        QVERIFY(scene.run("caster.s3dLayer.hiddenView.view.width").toInt() < 64);
        QVERIFY(
            scene
                .run(
                    QString("view.pick(%1, %2).objectHit !== null").arg(plain.centroid().x()).arg(plain.centroid().y()))
                .toBool());

        scene.run("view.explicitTextureWidth = 0");
        COMPARE_NEAR(Plane::darkness(scene.frame()).sum(), camera == "Orthographic" ? 2400 : 9600, 10);
    }

    void aFillKeepsItsSizeWithAnExplicitTextureSize()
    {
        const QString content = "HatchFill { id: bars; space: HatchFill.Screen; size: 40; angle: 0 }"
            + slab(0, 200, 900, 400, "materials: ToonMaterial { shadowColor: 'white'; shadowFill: bars }")
            + "ShadowLayer { contentVisible: false; DropShadow3D { color: 'white'; blur: 0; verticalOffset: 0; fill: "
              "bars }"
            + slab(0, -200, 900, 400) + "}";
        const Plane full = Plane::darkness(Scene(flatView(content), {400, 300}).settled());
        const Plane half = Plane::darkness(
            Scene(flatView("explicitTextureWidth: 200; explicitTextureHeight: 150;" + content), {400, 300}).settled());
        QVERIFY(full.sum() > 20000);
        COMPARE_NEAR(difference(half.blurred(3), full.blurred(3)), 0, 20);
    }

    // Each level is a square of another size.
    void aMeshGetsTheLevelOfDetailOfAPlainNode_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<int>("x");
        for (const QString camera : {"Perspective", "Orthographic"}) {
            for (const int x : {-70, 0, 70})
                QTest::addRow("%s at %d", qPrintable(camera), x) << camera << x;
        }
    }
    void aMeshGetsTheLevelOfDetailOfAPlainNode()
    {
        QFETCH(const QString, camera);
        QFETCH(const int, x);
        const QTemporaryDir folder;
        const QString mesh = writeLevels(folder);
        QList<QList<QImage>> pictures;
        for (const QString holder : {"Node", "ShadowLayer"}) {
            Scene scene(
                flatView(holder
                         + QString("{ Model { x: %1; y: 20; source: '%2'; materials: black } }").arg(x).arg(mesh))
                    .replace("OrthographicCamera { id: camera; z: 500", camera + "Camera { id: camera; z: 129.904"));
            scene.settled();
            pictures.emplace_back();
            for (const double bias : {1.0, 2.5, 3.5, 5.0, 7.0, 11.0, 13.0}) {
                scene.run(QString("camera.levelOfDetailBias = %1").arg(bias));
                pictures.last().append(scene.frame());
            }
        }
        QSet<int> areas;
        for (int i = 0; i < pictures[0].size(); ++i) {
            areas.insert(qRound(Plane::darkness(pictures[0][i]).sum()));
            QCOMPARE(difference(pictures[1][i], pictures[0][i]), 0);
        }
        QCOMPARE(areas, QSet<int>({1600, 900, 400}));
    }

    void fogThinsAScreenShadow_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::newRow("in a crowd") << "DropShadow3D { horizontalOffset: 20; blur: 0;";
        QTest::newRow("alone") << "LongShadow3D { angle: 0; length: 20;";
    }
    void fogThinsAScreenShadow()
    {
        QFETCH(const QString, shadow);
        // The caster is 500 from the camera, which is half way through the fog.
        Scene scene(
            plainView("Node {" + slab(-20, 0, 20, 20, "materials: red") + shadow + "color: 'black' } }",
                      "fog: Fog { enabled: true; depthEnabled: true; color: 'white'; depthNear: 0; depthFar: 1000 }"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), QColor(127, 127, 127), 2);
    }

    void aShadowInTheSceneHasTheLevelOfDetailOfItsCaster()
    {
        const QTemporaryDir folder;
        Scene scene(
            flatView(QString("Node { Model { id: square; x: -50; source: '%1'; materials: black } DropShadow3D { "
                             "color: 'black'; horizontalOffset: 80; verticalOffset: 0; blur: 0 } }")
                         .arg(writeLevels(folder))));
        scene.settled();
        QSet<int> areas;
        for (const char *change :
             {"", "camera.levelOfDetailBias = 5", "square.levelOfDetailBias = 9", "camera.levelOfDetailBias = 1"}) {
            scene.run(change);
            const QImage picture = scene.frame();
            areas.insert(qRound(Plane::darkness(picture.copy(20, 0, 80, 150)).sum()));
            QCOMPARE_LE(difference(picture.copy(100, 0, 80, 150), picture.copy(20, 0, 80, 150)), 1);
        }
        QCOMPARE_GT(areas.size(), 1);
    }

    // There the layer's camera is rolled, for the sake of levels of detail.
    void anImportedModelLeftOfTheAxisLooksAsInAPlainNode()
    {
        const QString qml = R"(import '../../examples/viewer/chair'
            ShadowView { PerspectiveCamera { z: 200; clipFar: 500 } DirectionalLight { eulerRotation: Qt.vector3d(-50, 30, 0) } PointLight { x: -150; z: 90 }
                environment: SceneEnvironment { lightProbe: Texture { source: 'data/sky.ktx' } }
                %1 { x: -80; y: -50; eulerRotation.y: 40; Chair { scale: Qt.vector3d(100, 100, 100) }
                     Model { source: '#Sphere'; y: 120; scale: Qt.vector3d(0.4, 0.4, 0.4); materials: ToonMaterial { threshold: 0.6; shadowFill: HatchFill { space: HatchFill.Screen } } } } })";
        const QImage plain = Scene(qml.arg("Node")).settled();
        QVERIFY(Plane::darkness(plain).centroid().x() < 60);
        const QImage layered = Scene(qml.arg("ShadowLayer")).settled();
        keep(plain, "chair in a node");
        keep(layered, "chair in a layer");
        COMPARE_NEAR(pixelsApart(layered, plain, 3), 0, 4);
    }

    void whatTheCameraLeavesOutCastsNothing_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("shadow");
        for (const char *holder : {"Node", "ShadowLayer"}) {
            QTest::addRow("drop, %s", holder)
                << holder << "DropShadow3D { color: 'blue'; blur: 0; horizontalOffset: 40 }";
            QTest::addRow("cast, %s", holder) << holder << "CastShadow3D { color: 'blue'; softness: 0 }";
        }
    }
    void whatTheCameraLeavesOutCastsNothing()
    {
        if (!runsQt(11))
            QSKIP("Node.layers came with Qt 6.11");
        QFETCH(const QString, holder);
        QFETCH(const QString, shadow);
        // Each shadow lies 40 px to the right of its slab.
        Scene scene(flatView("DirectionalLight { eulerRotation.y: -45 }"
                             + slab(0, 0, 200, 150, "z: -40; materials: white") + holder + " {" + shadow
                             + slab(0, 40, 30, 30, "materials: red")
                             + slab(0, -40, 30, 30, "id: other; materials: red; layers: ContentLayer.Layer1") + "}"));
        for (const auto &[script, isSeen] : {std::pair("", false),
                                             {"camera.layers = ContentLayer.Layer0 | ContentLayer.Layer1", true},
                                             {"other.layers = ContentLayer.Layer2", false}}) {
            // Qt 6.11 misses a change of a model's layers in a plain View3D too.
            if (!runsQt(12) && QByteArray(script).startsWith("other"))
                break;
            scene.run(script);
            const QImage picture = scene.settled();
            COMPARE_COLOR(picture.pixel(140, 35), Qt::blue, 2);
            COMPARE_COLOR(picture.pixel(100, 115), isSeen ? Qt::red : Qt::white, 2);
            COMPARE_COLOR(picture.pixel(140, 115), isSeen ? Qt::blue : Qt::white, 2);
        }
    }

    void aToonSurfaceIsNoMirror_data()
    {
        QTest::addColumn<QString>("floor");
        QTest::addColumn<bool>("mirrors");
        QTest::newRow("a mirror") << "materials: PrincipledMaterial { roughness: 0 }" << true;
        QTest::newRow("ToonMaterial") << "materials: ToonMaterial {}" << false;
        QTest::newRow("ToonStyle") << "materials: PrincipledMaterial { roughness: 0 } ToonStyle {}" << false;
        QTest::newRow("ShadowCatcherMaterial") << "materials: ShadowCatcherMaterial {}" << false;
    }
    void aToonSurfaceIsNoMirror()
    {
        if (!runsQt(11))
            QSKIP("Screen-space reflections came with Qt 6.11");
        QFETCH(const QString, floor);
        QFETCH(const bool, mirrors);
        Scene scene(
            helpers
            + QString(R"(ShadowView { camera: PerspectiveCamera { y: 60; z: 250; eulerRotation.x: -10; clipFar: 1000 }
            environment: ExtendedSceneEnvironment { id: env; backgroundMode: SceneEnvironment.Color; clearColor: 'gray' }
            DirectionalLight { eulerRotation.x: -60 }
            Model { source: '#Cube'; y: 50; materials: PrincipledMaterial { baseColor: 'red'; roughness: 1 } }
            Model { source: '#Rectangle'; eulerRotation.x: -90; scale: Qt.vector3d(5, 5, 1); %1 } })")
                  .arg(floor));
        const QImage without = scene.settled();
        scene.run("env.ssrEnabled = true");
        const QImage with = scene.settled();
        keep(with, QString("ssr ") + QTest::currentDataTag());
        QCOMPARE(difference(with, without) > 2, mirrors);
    }

    void aSkyMaterialLightsALayerAsItDoesAPlainNode()
    {
        if (!runsQt(12))
            QSKIP("SkyMaterial came with Qt 6.12");
        const QString qml = R"(ShadowView { camera: OrthographicCamera { z: 300 }
            environment: SceneEnvironment { id: env; backgroundMode: SceneEnvironment.SkyMaterial
                skyMaterial: SkyMaterial { id: sky; radianceMapSize: 16; iblSampleCount: 8; fragmentShader: 'data/sky.frag'
                    property color tint: 'red'; property real strength: 1 } }
            PrincipledMaterial { id: matte; roughness: 1 }
            Model { source: '#Sphere'; x: -66; scale: Qt.vector3d(0.5, 0.5, 0.5); materials: matte }
            %1 { Model { source: '#Sphere'; scale: Qt.vector3d(0.5, 0.5, 0.5); materials: matte } }
            %1 { x: 66; Loader3D { id: late; active: false
                sourceComponent: Model { source: '#Sphere'; scale: Qt.vector3d(0.5, 0.5, 0.5); materials: matte } } } })";
        Scene plain(qml.arg("Node"));
        Scene layered(qml.arg("ShadowLayer"));
        QColor before;
        for (const char *change :
             {"", "late.active = true; sky.tint = 'lime'", "sky.strength = 0.3", "env.skyMaterial = null"}) {
            plain.run(change);
            layered.run(change);
            const QImage expected = plain.settled();
            QVERIFY(!before.isValid() || difference(expected.pixelColor(100, 75), before) > 20);
            before = expected.pixelColor(100, 75);
            COMPARE_NEAR(pixelsApart(layered.settled(), expected, 3), 0, 4);
        }
    }

    void aChangeToAnItemInTheBackgroundShows_data()
    {
        QTest::addColumn<QString>("shadowed");
        QTest::newRow("beside a layer") << "ShadowLayer";
        QTest::newRow("beside a shadow in the scene") << "Node";
    }
    void aChangeToAnItemInTheBackgroundShows()
    {
        QFETCH(const QString, shadowed);
        Scene scene(flatView("Node { x: -20; y: 20; Rectangle { id: sheet; width: 40; height: 40; color: 'red' } }"
                             + shadowed + " { DropShadow3D {}" + slab(70, 0, 20, 20) + "}"));
        scene.settled();
        scene.run("view.update()");
        scene.settled();
        scene.run("sheet.color = 'blue'");
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::blue, 0);
    }

    // No headset is needed: the view that imports the XrView stands where Qt's private one would.
    void anXrViewGetsOneWarningAndNoShadows()
    {
        if (!runsQt(8))
            QSKIP("XrView came with Qt 6.8");
        const QString qml =
            "import QtQuick3D.Xr; "
            + flatView(
                "camera: camera; importScene: xr; property Node xr: XrView { xrOrigin: XrOrigin {} DirectionalLight { "
                "eulerRotation.y: -45; %1 }"
                + slab(0, 0, 200, 150, "z: -40; materials: white") + slab(0, 40, 30, 30, "materials: red; %2")
                + "%3 { %2" + slab(0, -40, 30, 30, "materials: red") + "} }");
        // Qt warns that there is no OpenXR runtime.
        static QStringList ours;
        failOnWarnings();
        const QtMessageHandler next =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
                if (message.contains("scene.qml"))
                    ours.append(message);
            });
        const QImage plain = Scene(qml.arg("", "", "Node")).settled();
        const QImage shadowed =
            Scene(qml.arg("CastShadow3D {}", "DropShadow3D { horizontalOffset: -40 }", "ShadowLayer")).settled();
        qInstallMessageHandler(next);
        COMPARE_COLOR(plain.pixel(100, 115), Qt::red, 1);
        QCOMPARE(difference(shadowed, plain), 0);
        QCOMPARE(ours.size(), 1);
        QVERIFY2(ours.first().contains("An XrView shows no shadows"), qPrintable(ours.first()));
    }

    // Qt 6.11 crashes on this unless the engine has made an object of the property's type.
    void aStateMayClearAProperty_data()
    {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("property");
        QTest::newRow("a shadow") << "DropShadow3D"
                                  << "fill";
        QTest::newRow("a material") << "ToonMaterial"
                                    << "shadowFill";
        QTest::newRow("a mask") << "ShadowMask"
                                << "source";
    }
    void aStateMayClearAProperty()
    {
        QFETCH(const QString, object);
        QFETCH(const QString, property);
        Scene scene(
            QString("Item { %1 { id: subject } states: State { name: 'bare'; PropertyChanges { subject.%2: null } } }")
                .arg(object, property));
        QCOMPARE(scene.run("state = 'bare'; state + ' ' + subject." + property).toString(), "bare null");
    }

    void aTextureProviderIsDrawn()
    {
#if __has_include(<ssg/qquick3dextensionhelpers.h>)
        qmlRegisterType<GreenProvider>("Testing", 1, 0, "GreenProvider");
        Scene scene(
            "import Testing;"
            + flatView("extensions: GreenProvider { id: provider } Texture { id: made; textureProvider: provider } "
                       "DirectionalLight {}"
                       + slab(-60, 0, 40, 40, "materials: ToonMaterial { baseColorMap: made }")
                       + slab(0, 0, 40, 40,
                              "materials: ToonMaterial { threshold: 1; shadowFill: TextureFill { texture: made } }")
                       + "ShadowLayer { contentVisible: false; DropShadow3D { fill: TextureFill { texture: made } }"
                       + slab(60, 0, 40, 40) + "}" + "ShadowLayer {"
                       + slab(0, 50, 40, 40, "materials: ToonMaterial { baseColorMap: made }") + "}"));
        const QImage picture = scene.settled();
        keep(picture, "provider");
        for (const QPoint point : {QPoint(40, 75), {100, 75}, {160, 75}, { 100, 25 }})
            COMPARE_COLOR(picture.pixel(point), Qt::green, 1);
#else
        QSKIP("This needs Qt's private headers");
#endif
    }
};

QTEST_MAIN(TestNewerQt)
#include "tst_newerqt.moc"
