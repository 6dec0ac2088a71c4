#include "materialscenes.h"

#include <QtQuick3D/QQuick3DGeometry>

// A square of 80 units with all that an imported mesh may have. It is teal, hangs on one joint, and has a morph target
// 40 units to the right. Its second UVs are all in the lower left of a texture.
class Square : public QQuick3DGeometry
{
    Q_OBJECT

public:
    Square()
    {
        QList<float> data;
        for (const QPoint corner : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
            const auto u = float(corner.x());
            const auto v = float(corner.y());
            data << 80 * u - 40 << 80 * v - 40 << 0 << 0 << 0 << 1 << u << v << 0.25F << 0.25F;
            data << 0 << 0.5F << 0.5F << 1 << 0 << 0 << 0 << 0 << 1 << 0 << 0 << 0 << 80 * u << 80 * v - 40 << 0;
        }
        int offset = 0;
        const std::pair<Attribute::Semantic, int> layout[] = {
            {Attribute::PositionSemantic, 3},  {Attribute::NormalSemantic, 3},        {Attribute::TexCoord0Semantic, 2},
            {Attribute::TexCoord1Semantic, 2}, {Attribute::ColorSemantic, 4},         {Attribute::JointSemantic, 4},
            {Attribute::WeightSemantic, 4},    {Attribute::TargetPositionSemantic, 3}};
        setStride(25 * sizeof(float));
        setVertexData({reinterpret_cast<const char *>(data.constData()), data.size() * qsizetype(sizeof(float))});
        for (const auto &[semantic, floats] : layout) {
            addAttribute(semantic, offset, Attribute::F32Type);
            offset += floats * int(sizeof(float));
        }
        setPrimitiveType(PrimitiveType::TriangleStrip);
        setBounds({-100, -100, 0}, {100, 100, 0});
    }
};

// ToonMaterial in the place of a PrincipledMaterial.
class TestToonModels : public QObject
{
    Q_OBJECT

    static QString square(const QString &model, const QString &material)
    {
        return QStringLiteral("Model { id: model; geometry: Square {} %1\n materials: %2 }").arg(model, material);
    }

    static QString withSquare(const QString &qml) { return "import Meshes; " + qml; }

    static void addMovements()
    {
        QTest::addColumn<QString>("model"); // each moves the square 40 to the right
        QTest::newRow("moved") << "x: 40";
        QTest::newRow("instanced") << "instancing: InstanceList { instances: InstanceListEntry { position.x: 40 } }";
        QTest::newRow("morphed") << "morphTargets: MorphTarget { weight: 1; attributes: MorphTarget.Position }";
        QTest::newRow("skinned") << "Node { id: joint; x: 40 } skin: Skin { joints: joint }";
    }

private slots:
    void initTestCase() { qmlRegisterType<Square>("Meshes", 1, 0, "Square"); }

    // Fully lit by a white light, it shows what an unlit PrincipledMaterial does.
    void itMatchesPrincipled_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("material");
        const QString plain = "source: '#Rectangle'";
        const QString map = "baseColorMap: Texture { source: 'fills/quarters.png'; magFilter: Texture.Nearest; %1 }";
        const QString clear = "baseColor: 'red'; baseColorMap: Texture { source: 'fills/half-clear.png';"
                              "magFilter: Texture.Nearest } alphaMode: PrincipledMaterial.";
        QTest::newRow("map") << plain << map.arg("");
        QTest::newRow("flipped") << plain << map.arg("flipU: true; flipV: true; positionU: 0.2");
        QTest::newRow("transformed") << plain
                                     << map.arg("scaleU: 2; scaleV: 0.5; rotationUV: 90; pivotU: 0.3; pivotV: 0.6;"
                                                "positionV: 0.1; tilingModeHorizontal: Texture.MirroredRepeat");
        QTest::newRow("item") << plain
                              << "baseColorMap: Texture { sourceItem: Rectangle { width: 100; height: 100;"
                                 "color: 'red'; Rectangle { width: 50; height: 30; color: 'blue' } } }";
        QTest::newRow("second UVs") << "geometry: Square {}" << map.arg("indexUV: 1") + vertexColors();
        QTest::newRow("vertex colours") << "geometry: Square {}" << vertexColors();
        QTest::newRow("instance colours")
            << plain + "; instancing: InstanceList { instances: InstanceListEntry { color: 'orange'; position.x: 20 } }"
            << QString();
        QTest::newRow("opacity") << plain << "baseColor: '#d06040'; opacity: 0.5";
        QTest::newRow("node opacity") << plain + "; opacity: 0.5"
                                      << "baseColor: '#d06040'";
        QTest::newRow("colour's alpha") << plain << "baseColor: '#80d06040'; alphaMode: PrincipledMaterial.Blend";
        QTest::newRow("blend") << plain << clear + "Blend";
        QTest::newRow("mask") << plain << clear + "Mask";
        QTest::newRow("low cutoff") << plain << clear + "Mask; alphaCutoff: 0.1";
        QTest::newRow("opaque") << plain << clear + "Opaque";
    }

    void itMatchesPrincipled()
    {
        QFETCH(QString, model);
        QFETCH(QString, material);
        const QString qml = withSquare(litView("DirectionalLight {} Model { " + model + "\n materials: %1 }",
                                               "backgroundMode: SceneEnvironment.Color; clearColor: 'black'"));
        const QImage principled =
            Scene(qml.arg("PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; " + material + " }"))
                .settled();
        const QImage toon = Scene(qml.arg("ToonMaterial { " + material + " }")).settled();
        QVERIFY(at(toon, -10, 10) != Qt::black);
        COMPARE_NEAR(difference(toon, principled), 0, 3);
    }

    void vertexColoursCanBeTurnedOff()
    {
        Scene scene(withSquare(litView("DirectionalLight {}"
                                       + square({}, "ToonMaterial { baseColor: 'red'; vertexColorsEnabled: false }"))));
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::red, 1);
    }

    void aTranslucentColourBlendsByDefault()
    {
        Scene scene(litView(wall("ToonMaterial { baseColor: '#80ffffff'; shadowColor: '#d02040' }")));
        COMPARE_COLOR(at(scene.settled(), 0, 0), "#e78f9f", 1);
    }

    void emissionIsAdded()
    {
        Scene scene(litView("Model { source: '#Rectangle'; materials: ToonMaterial { shadowColor: 'blue';"
                            "emissiveFactor: Qt.vector3d(0.5, 0.5, 0); emissiveMap: Texture {"
                            "source: 'fills/quarters.png'; flipU: true } } }"));
        const QImage image = scene.settled();
        COMPARE_COLOR(at(image, 25, 25), QColor(188, 0, 255), 1);
        COMPARE_COLOR(at(image, -25, 25), QColor(0, 188, 255), 1);
    }

    void aNormalMapTurnsTheSurface_data()
    {
        QTest::addColumn<QString>("mesh");
        QTest::newRow("built in") << "source: '#Rectangle'";
        QTest::newRow("without tangents") << "geometry: Square {}";
    }

    void aNormalMapTurnsTheSurface()
    {
        QFETCH(QString, mesh);
        Scene scene(withSquare(litView("DirectionalLight { id: sun } Model { " + mesh
                                       + "\n materials: ToonMaterial { baseColor: 'lime'; shadowColor: 'red';"
                                         "vertexColorsEnabled: false;"
                                         "normalMap: Texture { source: 'fills/tilt.png' } } }")));
        // The map leans 45° to the right.
        scene.run("sun.eulerRotation.y = 120");
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::green, 1);
        scene.run("sun.eulerRotation.y = -55");
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::red, 1);
    }

    void aMaskCastsItsHoles()
    {
        Scene scene(litView("DirectionalLight { eulerRotation.x: -45; castsShadow: true }"
                            "Model { source: '#Rectangle'; y: 120; z: 120; materials: ToonMaterial {"
                            "alphaMode: ToonMaterial.Mask; cullMode: Material.NoCulling;"
                            "baseColorMap: Texture { source: 'fills/half-clear.png' } } }"
                            + wall("ToonMaterial { shadowColor: 'red' }")));
        const QImage image = scene.settled();
        COMPARE_COLOR(at(image, -25, 0), Qt::red, 1);
        COMPARE_COLOR(at(image, 25, 0), Qt::white, 1);
    }

    void aPatternStaysPutOnAMovingMesh_data() { addMovements(); }
    void aPatternStaysPutOnAMovingMesh()
    {
        QFETCH(QString, model);
        const QString material = "ToonMaterial { shadowColor: 'red'; shadowFill: HalftoneFill {"
                                 "space: PatternFill.Object; size: 17 } }";
        const QImage still = Scene(withSquare(litView(square({}, material)))).settled();
        const QImage moved = Scene(withSquare(litView(square(model, material)))).settled();
        COMPARE_NEAR(difference(moved.copy(90, 25, 100, 100), still.copy(50, 25, 100, 100)), 0, 3);
        QVERIFY(difference(moved.copy(105, 40, 30, 70), still.copy(105, 40, 30, 70)) > 200);
    }

    void fogCoversLightAndShade()
    {
        if (!runsQt(5))
            QSKIP("Qt has fog from 6.5");
        // The wall is half way through the fog.
        Scene scene(
            litView("DirectionalLight { id: sun }" + wall("ToonMaterial { baseColor: 'lime'; shadowColor: 'red' }"),
                    "fog: Fog { enabled: true; color: 'blue'; depthEnabled: true; depthNear: 0; "
                    "depthFar: 800 }"));
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor(0, 188, 188), 2);
        scene.run("sun.eulerRotation.y = 180");
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor(188, 0, 188), 2);
        scene.run("sun.visible = false");
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor(188, 0, 188), 2);
    }

    void itIsTheSameInALayer_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<QString>("environment");
        const QString perspective = "camera: lens; PerspectiveCamera { id: lens; z: 250 }";
        QTest::newRow("orthographic") << QString() << QString();
        QTest::newRow("perspective") << perspective << "tonemapMode: SceneEnvironment.TonemapModeAces";
        QTest::newRow("SSAA") << perspective
                              << "antialiasingMode: SceneEnvironment.SSAA;"
                                 "antialiasingQuality: SceneEnvironment.VeryHigh";
    }

    void itIsTheSameInALayer()
    {
        QFETCH(QString, camera);
        QFETCH(QString, environment);
        SKIP_IF_IT_DEFEATS_CONVENTIONS(environment);
        // The background shares the material.
        const QString content = camera + R"(
            DirectionalLight { eulerRotation.y: -100 }
            ToonMaterial {
                id: toon; feather: 0.4; shadowColor: '#d02040'; shadowFill: HalftoneFill { id: dots }
                baseColorMap: Texture { source: 'fills/quarters.png' }
            }
            Model { source: '#Sphere'; x: -60; scale: Qt.vector3d(0.5, 0.5, 0.5); materials: toon }
            ShadowLayer {
                id: layer3d; active: false
                Model { source: '#Sphere'; x: 37; y: 21; scale: Qt.vector3d(0.8, 0.8, 0.8); materials: toon }
                Model {
                    source: '#Sphere'; x: 10; y: -45; scale: Qt.vector3d(0.4, 0.4, 0.4)
                    materials: ToonMaterial { shadowColor: 'blue'; shadowFill: TextureFill {} }
                }
            })";
        Scene scene(litView(content, environment).replace("View3D", "ShadowView"));
        const QImage plain = scene.settled();
        QVERIFY(at(plain, 28, 10) != Qt::white);
        for (const bool active : {true, false, true}) {
            scene.object("layer3d")->setProperty("active", active);
            const QImage image = scene.settled();
            // Rounding may move a few pixels of a silhouette.
            int changed = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    changed += difference(image.pixelColor(x, y), plain.pixelColor(x, y)) > 8;
            }
            COMPARE_NEAR(changed, 0, 10);
        }
    }

    void aMissingMapIsLeftOut()
    {
        expectWarning(1, "absent.png is missing");
        Scene scene(litView("DirectionalLight {}"
                            + wall("ToonMaterial { baseColor: 'red';"
                                   "baseColorMap: Texture { id: map; source: 'absent.png' } }")));
        COMPARE_COLOR(at(scene.settled(), 0, 0), Qt::red, 1);
        scene.run("map.source = 'fills/tilt.png'");
        COMPARE_COLOR(at(scene.settled(), 0, 0), QColor(218, 0, 0), 1);
    }

private:
    // PrincipledMaterial has the property from Qt 6.5, and always used the colours before.
    static QString vertexColors() { return runsQt(5) ? " vertexColorsEnabled: true" : ""; }
};

QTEST_MAIN(TestToonModels)
#include "tst_toonmodels.moc"
