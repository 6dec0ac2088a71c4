#include "reference.h"
#include "scene.h"

#include <QtQuick3D/QQuick3DGeometry>

namespace {

// A square with a second shape to morph into, all bound to one joint.
class Square : public QQuick3DGeometry
{
public:
    Square()
    {
        struct Vertex
        {
            QVector3D position;
            QVector3D target;
            std::array<int, 4> joints{};
            std::array<float, 4> weights{1, 0, 0, 0};
        };
        QByteArray data;
        QByteArray targets;
        for (const QPointF corner :
             {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
            const Vertex vertex{QVector3D(corner * 10), QVector3D(corner * 10) + QVector3D(-60, 0, 0)};
            data.append(reinterpret_cast<const char *>(&vertex), sizeof vertex);
            targets.append(reinterpret_cast<const char *>(&vertex.target), sizeof vertex.target);
        }
        setVertexData(data);
        setStride(sizeof(Vertex));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        addAttribute(Attribute::JointSemantic, offsetof(Vertex, joints), Attribute::I32Type);
        addAttribute(Attribute::WeightSemantic, offsetof(Vertex, weights), Attribute::F32Type);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
        setTargetData(targets);
        addTargetAttribute(0, Attribute::PositionSemantic, 0, sizeof(QVector3D));
#else
        addAttribute(Attribute::TargetPositionSemantic, offsetof(Vertex, target), Attribute::F32Type);
#endif
    }
};

} // namespace

class TestContent : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qmlRegisterType<Square>("Testing", 1, 0, "Square"); }

    void looksAsInAPlainNode_data()
    {
        QTest::addColumn<QString>("outside");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("change");
        const QString eye = "PerspectiveCamera { id: eye; z: 250 }";
        const QString sun = "DirectionalLight { id: sun; eulerRotation: Qt.vector3d(-30, 20, 0) }";
        const auto row = [](const char *name, const QString &outside, const QString &inside = {},
                            const QString &environment = {}, const QString &change = {}) {
            QTest::newRow(name) << outside << inside << environment << change;
        };
        const QString move = "eye.x = 30; eye.eulerRotation.y = 10; eye.eulerRotation.z = 15";
        row("sheared parent", eye + sun, {}, {},
            "outer.scale = Qt.vector3d(1.4, 0.7, 1); holder.eulerRotation.z = 40; outer.pivot.x = 10");
        row("faded parent", eye + sun, {}, {}, "outer.opacity = 0.5");
        row("perspective", eye + sun, {}, {},
            move + "; eye.fieldOfViewOrientation = PerspectiveCamera.Horizontal; eye.fieldOfView = 80");
        row("scaled camera", eye + sun, {}, {}, "eye.scale = Qt.vector3d(2, 1.5, 1); eye.x = 20");
        row("orthographic",
            "OrthographicCamera { id: eye; z: 250; horizontalMagnification: 0.6; verticalMagnification: 0.5 }" + sun,
            {}, {}, move);
        row("frustum", "FrustumCamera { id: eye; z: 250; left: -5; right: 9; top: 4; bottom: -6 }" + sun, {}, {}, move);
        row("custom",
            "CustomCamera { id: eye; z: 250; projection: Qt.matrix4x4(1.3,0.2,0.1,0, 0,1.7,0,0, 0,0,-1.002,-20, "
            "0,0,-1,0) }"
                + sun,
            {}, {}, move);
        row("swapped camera", eye + sun + "Node { x: 20; OrthographicCamera { id: spare; z: 250 } }", {}, {},
            "view.camera = spare");
        row("point light", eye + "PointLight { id: lamp; z: 150; brightness: 5; color: 'orange' }", {}, {},
            "lamp.x = 80; lamp.quadraticFade = 2");
        row("spot light", eye + "Node { id: arm; SpotLight { z: 200; brightness: 20; coneAngle: 35 } }", {}, {},
            "arm.eulerRotation.y = 20; arm.x = 30");
        row("light inside", eye, "PointLight { id: lamp; z: 150; brightness: 5; ambientColor: '#123' }", {},
            "lamp.x = -60");
        row("hidden light", eye + sun + "Node { id: arm; PointLight { z: 150; brightness: 9 } }", {}, {},
            "arm.visible = false");
        row("scoped to the model", eye + sun + "DirectionalLight { color: 'red'; scope: ball }");
        row("scoped to a parent", eye + sun + "DirectionalLight { color: 'red'; scope: outer }");
        row("scoped elsewhere", eye + sun + "DirectionalLight { id: lamp; color: 'red'; scope: ball }", {}, {},
            "lamp.scope = other");
        row("inside, scoped outside", eye + sun, "DirectionalLight { color: 'red'; scope: other }");
        row("inside, scoped to a parent", eye + sun, "DirectionalLight { color: 'red'; scope: outer }");
        row("light probe", eye, {}, "lightProbe: Texture { source: 'data/sky.ktx' }",
            "env.probeExposure = 2; env.probeOrientation.y = 90");
        row("tone mapping", eye + sun, {}, {}, "env.tonemapMode = SceneEnvironment.TonemapModeFilmic");
        row("swapped environment",
            eye + sun + "SceneEnvironment { id: second; tonemapMode: SceneEnvironment.TonemapModeAces }", {}, {},
            "view.environment = second");
        row("MSAA", eye + sun, {}, "antialiasingMode: SceneEnvironment.MSAA");
        row("SSAA", eye + sun, {},
            "antialiasingMode: SceneEnvironment.SSAA; antialiasingQuality: SceneEnvironment.VeryHigh");
        row("progressive", eye + sun, {},
            "antialiasingMode: SceneEnvironment.ProgressiveAA; antialiasingQuality: SceneEnvironment.Medium");
        row("temporal", eye + sun, {}, "temporalAAEnabled: true");
        row("text", eye + sun, "Node { z: 60; Text { id: label; text: 'Ay'; font.pixelSize: 40; font.italic: true } }",
            {}, "label.text = 'fjord'");
        if (runsQt(5)) {
            row("fog", eye + sun, {},
                "fog: Fog { id: fog; enabled: true; depthEnabled: true; depthNear: 150; depthFar: 300 }",
                "fog.color = 'green'");
        }
    }
    void looksAsInAPlainNode()
    {
        QFETCH(const QString, outside);
        QFETCH(const QString, inside);
        QFETCH(const QString, environment);
        QFETCH(const QString, change);
        SKIP_IF_IT_DEFEATS_CONVENTIONS(environment);
        const QString qml = R"(%1 { id: view; environment: SceneEnvironment { id: env; %5 } %3
            PrincipledMaterial { id: glossy; baseColor: 'teal'; roughness: 0.4 }
            Model { id: other; source: '#Sphere'; x: -110; scale: Qt.vector3d(0.5, 0.5, 0.5); materials: glossy }
            Node { id: outer; x: 40; Node { id: holder; y: 10; eulerRotation.y: 20
                %2 { x: 10; Model { id: ball; source: '#Sphere'; materials: glossy } %4 } } } })";
        QList<QImage> pictures;
        for (const auto &[view, layer] : {std::pair("View3D", "Node"), std::pair("ShadowView", "ShadowLayer")}) {
            Scene scene(qml.arg(view, layer, outside, inside, environment));
            pictures.append(scene.settled());
            scene.run(change);
            // On Qt 6.10 a plain View3D misses a change in a 2D item.
            if (pictures.size() == 1)
                scene.run("view.update()");
            pictures.append(inside.contains("Text") || change.isEmpty() ? scene.settled() : scene.frame());
            keep(pictures.last(), QString("%1 %2").arg(QTest::currentDataTag(), layer));
        }
        QVERIFY(Plane::darkness(pictures[1]).sum() > 300);
        QVERIFY(change.isEmpty() || difference(pictures[0], pictures[1]) > 10);
        COMPARE_NEAR(pixelsApart(pictures[0], pictures[2], 3), 0, 4);
        COMPARE_NEAR(pixelsApart(pictures[1], pictures[3], 3), 0, 4);
    }

    void anythingDrawnCasts_data()
    {
        QTest::addColumn<QString>("content");
        QTest::newRow("default material") << "Model { source: '#Cone'; x: -50; scale: Qt.vector3d(0.4, 0.4, 0.4); "
                                             "materials: DefaultMaterial { diffuseColor: 'black' } }";
        QTest::newRow("vertex shader") << slab(0, 0, 20, 20,
                                               "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; "
                                               "vertexShader: 'data/aside.vert'; fragmentShader: 'data/black.frag' }");
        QTest::newRow("text") << "Node { x: -90; y: 20; Text { text: 'fjQ'; font.pixelSize: 40 } }";
        QTest::newRow("rectangle") << "Node { x: -50; Item { Rectangle { x: -30; width: 40; height: 30; radius: 9; "
                                      "rotation: 20; color: 'black' } } }";
        QTest::newRow("shape") << "Node { Shape { ShapePath { fillColor: 'black'; strokeWidth: -1; startX: -80; "
                                  "PathLine { x: -30; y: 30 } PathLine { x: -30; y: -30 } } } }";
        QTest::newRow("instances")
            << R"(Model { source: '#Rectangle'; materials: black; instancing: InstanceList { instances: [
            InstanceListEntry { position.x: -70; scale: Qt.vector3d(0.2, 0.2, 1) }, InstanceListEntry { position: Qt.vector3d(-30, 60, 0); scale: Qt.vector3d(0.2, 0.2, 1) }] } })";
        QTest::newRow("particles") << R"(ParticleSystem3D { running: false; time: 500; useRandomSeed: false
            SpriteParticle3D { id: sprite; color: 'black'; maxAmount: 3; particleScale: 20; fadeInDuration: 0; fadeOutDuration: 0 }
            ParticleEmitter3D { particle: sprite; x: -50; lifeSpan: 5000; emitBursts: EmitBurst3D { amount: 3 } } })";
        QTest::newRow("geometry with no bounds") << "Model { x: -50; geometry: Square {} materials: black }";
        QTest::newRow("skin") << "Node { id: bone; x: -60 } Model { geometry: Square {} materials: black; skin: Skin { "
                                 "joints: [bone] } }";
        QTest::newRow("morph") << "Model { geometry: Square {} materials: black; morphTargets: MorphTarget { weight: "
                                  "1; attributes: MorphTarget.Position } }";
        QTest::newRow("mesh file") << "Model { source: 'data/wedge.mesh'; x: -50; materials: black }";
    }
    void anythingDrawnCasts()
    {
        QFETCH(const QString, content);
        const QString imports = "import QtQuick.Shapes; import QtQuick3D.Particles3D; import Testing; ";
        const Plane plain = Plane::darkness(Scene(imports + flatView("Node {" + content + "}")).settled());
        Scene scene(
            imports
            + flatView(
                "ShadowLayer { DropShadow3D { color: 'black'; horizontalOffset: 100; verticalOffset: 0; blur: 0 }"
                + content + "}"));
        const Plane both(plain.size(), [&](int x, int y) { return plain.at(x, y) + plain.at(x - 100, y); });
        QVERIFY(plain.sum() > 100);
        QVERIFY(plain.centroid().x() < 70);
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), both), 0, 3);
    }

    void aShapeIsNeverCropped()
    {
        const QString shape = R"(Node { x: -20; Shape { ShapePath { id: path; strokeColor: 'black'; strokeWidth: 12
            fillColor: 'transparent'; joinStyle: ShapePath.MiterJoin; miterLimit: 8; startY: %1
            PathLine { id: tip; x: %2 } PathLine { y: 10 } } } } })";
        const auto qml = [&](const char *holder, int start, int tip) {
            return "import QtQuick.Shapes; " + flatView(holder + shape.arg(start).arg(tip));
        };
        const auto ink = [](const QImage &image) { return Plane::darkness(image).sum(); };
        const QImage first = Scene(qml("Node {", -10, 30)).settled();
        const QImage second = Scene(qml("Node {", -20, -50)).settled();
        COMPARE_COLOR(first.pixel(120, 75), Qt::black, 0);
        Scene scene(qml("ShadowLayer {", -10, 30));
        COMPARE_NEAR(ink(scene.settled()), ink(first), 3);
        scene.run("tip.x = -50; path.startY = -20");
        COMPARE_NEAR(ink(scene.settled()), ink(second), 3);
    }

    void onlyTheLayersTextCasts()
    {
        const QString texts = R"(Node { x: -90; y: -10; Text { text: 'below'; font.pixelSize: 24 } }
            %1 Node { x: -90; y: 60; Text { text: 'above'; font.pixelSize: 24 } } })";
        const Plane plain = Plane::darkness(Scene(flatView(texts.arg("Node {"))).settled());
        Scene scene(flatView(texts.arg(
            "ShadowLayer { DropShadow3D { color: 'black'; horizontalOffset: 100; verticalOffset: 0; blur: 0 }")));
        const Plane expected(plain.size(),
                             [&](int x, int y) { return plain.at(x, y) + (y < 75 ? plain.at(x - 100, y) : 0); });
        // A thirtieth of a pixel.
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), expected), 0, 8);
    }

    void aHalfTransparentCasterThrowsHalfAShadow()
    {
        Scene scene(flatView("ShadowLayer { DropShadow3D { color: 'black'; horizontalOffset: 50; blur: 0 }"
                             + slab(0, 0, 30, 30, "opacity: 0.5; materials: red") + "}"
                             + slab(0, 0, 300, 300, "materials: white")));
        COMPARE_COLOR(scene.settled().pixel(150, 75), QColor(128, 128, 128), 2);
    }
};

QTEST_MAIN(TestContent)
#include "tst_content.moc"
