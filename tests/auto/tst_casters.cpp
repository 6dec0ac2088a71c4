// Cast and contact shadows of what is translucent, cut out, open, mirrored or far away.
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QTemporaryDir>

namespace {

// A white floor seen from above, with the layer's content hidden: x is to the right and z down.
QString fromAbove(const QString &shadow, const QString &content, double z = 0)
{
    return flatView(QString("DirectionalLight { eulerRotation.x: -60 }"
                            "Model { source: '#Rectangle'; z: %1; eulerRotation.x: -90; scale: Qt.vector3d(9, 9, 9); "
                            "materials: white }"
                            "ShadowLayer { id: layer; contentVisible: false; %2 Node { id: holder; z: %1; %3 } }")
                        .arg(z)
                        .arg(shadow, content))
        .replace("id: camera; z: 500", QString("id: camera; y: 500; z: %1; eulerRotation.x: -90").arg(z));
}

const QString contact = "ContactShadow3D { color: 'black' }";
const QString cast = "CastShadow3D { color: 'black' }";

// 60 units wide.
QString cube(double bottom, const QString &more)
{
    return QString("Model { id: cube; source: '#Cube'; y: %1; z: 20; scale: Qt.vector3d(0.6, 0.6, 0.6); %2 }")
        .arg(bottom + 30)
        .arg(more);
}

Plane shadowOf(const QString &qml)
{
    return Plane::darkness(Scene(qml).settled());
}

Plane scaled(const Plane &plane, double factor)
{
    return {plane.size(), [&](int x, int y) { return factor * plane.at(x, y); }};
}

} // namespace

class TestCasters : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString image(const QString &name, const QColor &color, QImage::Format format = QImage::Format_ARGB32)
    {
        QImage plain(2, 2, QImage::Format_ARGB32);
        plain.fill(color);
        plain.convertToFormat(format).save(m_folder.filePath(name + ".png"));
        return "Texture { source: '" + QUrl::fromLocalFile(m_folder.filePath(name + ".png")).toString() + "' }";
    }

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry"); }

    void aMaterialCastsTheSameInALayerAndInTheScene_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<double>("alpha");
        const auto row = [](const char *name, const QString &material, double alpha) {
            QTest::newRow(name) << material << alpha;
        };
        const QString half = image("half", QColor(255, 255, 255, 128));
        const QString custom =
            "CustomMaterial { shadingMode: CustomMaterial.Unshaded; fragmentShader: 'data/%1.frag' }";
        row("CustomMaterial", custom.arg("black"), 1);
        row("CustomMaterial that does not blend its alpha", custom.arg("half"), 1);
        row("opaque map", "PrincipledMaterial { baseColorMap: " + image("white", Qt::white) + " }", 1);
        row("clear map with no alphaMode", "PrincipledMaterial { baseColorMap: " + half + " }", 0.5);
        row("clear map of a ToonMaterial", "ToonMaterial { baseColorMap: " + half + " }", 1);
        row("clear diffuse map", "DefaultMaterial { diffuseMap: " + half + " }", 0.5);
        row("blend mode", "PrincipledMaterial { blendMode: PrincipledMaterial.Multiply }", 1);
        row("cut out",
            "PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; alphaCutoff: 0.6; baseColorMap: " + half + " }",
            0);
        row("catcher", "ShadowCatcherMaterial {}", 0);
    }
    // The sheet faces the floor, so its own material would cull it for the light, and does cull it for the camera.
    void aMaterialCastsTheSameInALayerAndInTheScene()
    {
        QFETCH(const QString, material);
        QFETCH(const double, alpha);
        const QString sheet = "Model { source: '#Rectangle'; y: 100; z: 20; eulerRotation.x: 90; "
                              "scale: Qt.vector3d(0.6, 0.6, 1); materials: "
            + material + " }";
        const QString inLayer = fromAbove("CastShadow3D { color: 'black'; softness: 0 }", sheet);
        const QString inScene = QString(inLayer).replace("ShadowLayer { id: layer; contentVisible: false;", "Node {");
        QVERIFY(inScene != inLayer);
        for (const QString &qml : {inLayer, inScene}) {
            const Plane shadow = shadowOf(qml);
            // The light is 30 degrees from the vertical, which moves the shadow by 100 tan 30° = 58 units.
            COMPARE_NEAR(shadow.at(100, 75 + 20 - 58), alpha, 3 / 255.0);
            COMPARE_NEAR(shadow.sum(), 60 * 60 * alpha, 90);
        }
    }

    void aCubeCastsByItsAlpha_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<double>("alpha");
        const auto row = [](const char *name, const QString &more, double alpha) {
            QTest::newRow(name) << more << alpha;
        };
        const QString half = image("half", QColor(255, 255, 255, 128));
        const QString custom =
            "CustomMaterial { shadingMode: CustomMaterial.Unshaded; fragmentShader: 'data/half.frag'; "
            "sourceBlend: CustomMaterial.One; destinationBlend: CustomMaterial.OneMinusSrcAlpha }";
        row("faded", "opacity: 0.5; materials: red", 0.5);
        row("barely faded", "opacity: 0.99; materials: red", 0.99);
        row("faded and mirrored", "opacity: 0.5; materials: red; Component.onCompleted: holder.scale.x = -1", 0.5);
        row("mirrored", "materials: red; Component.onCompleted: holder.scale.x = -1", 1);
        row("front faces culled", "materials: PrincipledMaterial { cullMode: Material.FrontFaceCulling }", 1);
        row("blended", "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Blend }", 1);
        row("two-sided", "materials: PrincipledMaterial { opacity: 0.5; cullMode: Material.NoCulling }", 0.75);
        row("base colour",
            "materials: PrincipledMaterial { baseColor: '#80ff0000'; alphaMode: PrincipledMaterial.Blend }", 0.5);
        row("base map",
            "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Blend; baseColorMap: " + half + " }", 0.5);
        row("opaque, with a map",
            "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Opaque; baseColorMap: " + half + " }", 1);
        row("over the cutoff",
            "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; alphaCutoff: 0.4; baseColorMap: "
                + half + " }",
            1);
        row("under the cutoff",
            "materials: PrincipledMaterial { alphaMode: PrincipledMaterial.Mask; alphaCutoff: 0.6; baseColorMap: "
                + half + " }",
            0);
        row("opacity map",
            "materials: PrincipledMaterial { opacityChannel: Material.G; opacityMap: "
                + image("green", QColor(255, 64, 255)) + " }",
            0.25);
        row("grey opacity map",
            "materials: PrincipledMaterial { opacityMap: "
                + image("grey", QColor(128, 128, 128), QImage::Format_Grayscale8) + " }",
            0.5);
        row("transmission", "materials: PrincipledMaterial { transmissionFactor: 0.8; baseColor: 'yellow' }", 0.6);
        row("DefaultMaterial", "materials: DefaultMaterial { diffuseMap: " + half + " }", 0.5);
        row("SpecularGlossyMaterial",
            "materials: SpecularGlossyMaterial { alphaMode: SpecularGlossyMaterial.Blend; albedoColor: '#80ffffff' }",
            0.5);
        row("ToonMaterial", "materials: ToonMaterial { opacity: 0.5 }", 0.5);
        const QString item = "Texture { sourceItem: Rectangle { width: 8; height: 8; color: '%1' } }";
        row("an item as the map", "materials: DefaultMaterial { diffuseMap: " + item.arg("#80ffffff") + " }", 0.5);
        row("base colour, with an item as the map",
            "materials: PrincipledMaterial { baseColor: '#80ff0000'; baseColorMap: " + item.arg("white") + " }", 0.5);
        row("CustomMaterial", "materials: " + custom, 0.5);
        row("instance colour",
            "materials: red; instancing: InstanceList { hasTransparency: true; instances: InstanceListEntry { color: "
            "'#80ffffff' } }",
            0.5);
    }
    void aCubeCastsByItsAlpha()
    {
        QFETCH(const QString, more);
        QFETCH(const double, alpha);
        static const Plane opaqueContact = shadowOf(fromAbove(contact, cube(0, "materials: red")));
        static const Plane opaqueCast = shadowOf(fromAbove(cast, cube(30, "materials: red")));
        for (int y = 67; y < 123; ++y) {
            for (int x = 72; x < 128; ++x)
                COMPARE_NEAR(opaqueContact.at(x, y), 1, 4 / 255.0);
        }
        COMPARE_NEAR(opaqueCast.sum(), 60 * 60 * (1 + 1 / std::sqrt(3)), 60);

        Scene scene(fromAbove(
            "ContactShadow3D { id: contact; color: 'black' } CastShadow3D { id: cast; color: 'black'; visible: false }",
            cube(0, more)));
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), scaled(opaqueContact, alpha)), 0, 4);
        scene.run("contact.visible = false; cast.visible = true; cube.y += 30");
        COMPARE_NEAR(difference(Plane::darkness(scene.settled()), scaled(opaqueCast, alpha)), 0, 6);
    }

    // A table top, a leaf or a car with no underside.
    void aSheetCastsWhicheverWayItFaces_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<double>("alpha");
        QTest::newRow("opaque") << "red" << 1.0;
        QTest::newRow("masked") << "PrincipledMaterial { alphaMode: PrincipledMaterial.Mask }" << 1.0;
        QTest::newRow("translucent") << "PrincipledMaterial { opacity: 0.5 }" << 0.5;
    }
    void aSheetCastsWhicheverWayItFaces()
    {
        QFETCH(const QString, material);
        QFETCH(const double, alpha);
        Scene scene(fromAbove("ContactShadow3D { id: contact; color: 'black'; range: 80; softness: 0.1 } CastShadow3D "
                              "{ id: cast; color: 'black' }",
                              slab(0, 20, 60, 60, "id: sheet; materials: " + material)));
        for (const int turn : {-90, 90}) {
            scene.run(QString("sheet.eulerRotation.x = %1; contact.visible = true; cast.visible = false").arg(turn));
            COMPARE_NEAR(Plane::darkness(scene.settled()).at(100, 75), 0.75 * alpha, 0.02);
            scene.run("contact.visible = false; cast.visible = true");
            COMPARE_NEAR(Plane::darkness(scene.settled()).sum() / 3600, alpha, 0.02);
        }
    }

    // Those that are closed are drawn without their back faces.
    void everyPrimitiveCastsFromBelow_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<double>("y");
        QTest::newRow("cone") << "#Cone" << 0.0;
        QTest::newRow("cylinder") << "#Cylinder" << 50.0;
        QTest::newRow("sphere") << "#Sphere" << 50.0;
    }
    void everyPrimitiveCastsFromBelow()
    {
        QFETCH(const QString, source);
        QFETCH(const double, y);
        const QString model = QString("Model { source: '%1'; y: %2; materials: red }").arg(source).arg(y);
        COMPARE_NEAR(shadowOf(fromAbove(contact, model)).at(100, 75), 1, 4 / 255.0);
    }

    // The submesh that only shows shadows throws none, and the other one does.
    void aCatcherMayBeOneOfSeveralSubmeshes()
    {
        const auto shadowWith = [](const QString &second) {
            return shadowOf("import Testing;"
                            + fromAbove(cast,
                                        "Model { y: 10; geometry: BoxGeometry { form: 'halves' } property Material "
                                        "second: "
                                            + second + "\nmaterials: [red, second] }"));
        };
        const Plane half = shadowWith("PrincipledMaterial { opacity: 0 }");
        QVERIFY(half.sum() > 300);
        COMPARE_NEAR(difference(shadowWith("ShadowCatcherMaterial {}"), half), 0, 2);
    }

    void aChangeOfMaterialShowsInTheSameFrame()
    {
        Scene scene(fromAbove(contact, cube(0, "materials: PrincipledMaterial { id: paint }")));
        scene.settled();
        for (const auto &[change, alpha] : {std::pair("paint.opacity = 0.5", 0.5),
                                            {"holder.opacity = 0.5", 0.25},
                                            {"cube.materials = [red]; cube.x = 1", 0.5},
                                            {"layer.opacity = 0.5; holder.opacity = 1", 0.5},
                                            {"layer.opacity = 1", 1}}) {
            scene.run(change);
            COMPARE_NEAR(Plane::darkness(scene.frame()).at(100, 95), alpha, 0.01);
        }
        // This alone sends no signal, so it is found in a frame that the window draws by itself.
        scene.run("cube.materials = [paint]");
        COMPARE_NEAR(Plane::darkness(scene.settled()).at(100, 95), 0.5, 0.01);
    }

    void glassAndTextHaveTheirOwnGap()
    {
        // Both are 40 above the floor, and the layer's plane stands across it.
        const QString card =
            "Node { y: 40; eulerRotation.x: -90; Rectangle { x: -30; y: -30; width: 60; height: 60; opacity: 0.5 } }";
        const QString pane = slab(0, 40, 60, 60, "eulerRotation.x: -90; materials: red");
        for (const QString shadow :
             {"CastShadow3D { color: 'black'; softness: 0.3 }", "ContactShadow3D { color: 'black'; range: 100 }"}) {
            const Plane opaque = shadowOf(fromAbove(shadow, pane));
            QVERIFY(opaque.sum() > 2000);
            COMPARE_NEAR(difference(shadowOf(fromAbove(shadow, card)), scaled(opaque, 0.5)), 0, 4);
        }
    }

    void farFromTheLayersOriginItIsTheSame()
    {
        for (const QString &shadow : {cast, contact}) {
            const Plane near = shadowOf(fromAbove(shadow, cube(10, "materials: red")));
            QVERIFY(near.sum() > 2500);
            // The light's texels fall elsewhere, which can move an edge by a quarter of one: 12 levels, once blurred.
            const Plane far = shadowOf(fromAbove(shadow, cube(10, "materials: red"), -80000));
            COMPARE_NEAR(far.sum() / near.sum(), 1, 0.01);
            COMPARE_NEAR((far.centroid() - near.centroid()).manhattanLength(), 0, 0.25);
            COMPARE_NEAR(difference(far.blurred(2), near.blurred(2)), 0, 12);
        }
    }

    // A hidden view keeps its models and materials for the next layer.
    void aCasterOwesNothingToTheOneBefore()
    {
        const QString flat = "eulerRotation.x: -90; ";
        const QStringList contents{
            cube(5, "materials: red"),
            "Node { x: 30; eulerRotation.y: 30; Node { scale.x: -0.5; " + cube(9, "materials: red") + "} }",
            cube(5, "x: -30; opacity: 0.5; materials: PrincipledMaterial { cullMode: Material.NoCulling }"),
            slab(0, 5, 50, 50,
                 flat + "materials: PrincipledMaterial { baseColorMap: " + image("faint", QColor(0, 0, 0, 99)) + " }"),
            "Node { y: 5; " + flat + "Rectangle { width: 40; height: 20 } }",
            "Model { x: -40; y: 2; geometry: BoxGeometry { form: 'plain' } materials: red; "
                + cube(40, "materials: red") + " }",
            "Node { y: 9; " + flat + "Rectangle { x: -50; width: 20; height: 40; opacity: 0.5 } }"};
        const auto sceneOf = [](const QStringList &shown) {
            QString layers;
            for (int i = 0; i < shown.size(); ++i) {
                layers += QString("Loader3D { active: turn === %1; sourceComponent: ShadowLayer { contentVisible: "
                                  "false; %2 %3 } }")
                              .arg(i)
                              .arg(cast, shown[i]);
            }
            return "import Testing;"
                + fromAbove({}, {}).replace("DirectionalLight", "property int turn; " + layers + "DirectionalLight");
        };
        QList<Plane> fresh;
        for (const QString &content : contents) {
            fresh.append(shadowOf(sceneOf({content})));
            QCOMPARE_GT(fresh.last().sum(), 100);
        }
        Scene scene(sceneOf(contents));
        for (const int turn : {0, 1, 2, 3, 4, 5, 6, 3, 2, 5, 0, 4, 1}) {
            scene.run("turn = -1");
            scene.settled();
            scene.run(QString("turn = %1").arg(turn));
            COMPARE_NEAR(difference(Plane::darkness(scene.settled()), fresh[turn]), 0, 1);
        }
    }

    // A joint outside the layer moves nothing that is in it.
    void aSkinIsFollowedInTheSameFrame()
    {
        Scene scene("import Testing;"
                    + fromAbove(contact,
                                "Model { geometry: BoxGeometry { form: 'skin' } materials: red; skin: Skin { joints: "
                                "[bone, bone] } }")
                          .replace("DirectionalLight", "Node { id: arm; Node { id: bone; y: -20 } } DirectionalLight"));
        COMPARE_NEAR(Plane::darkness(scene.settled()).centroid().x(), 50, 0.5);
        scene.run("arm.x = 80");
        COMPARE_NEAR(Plane::darkness(scene.frame()).centroid().x(), 130, 0.5);
    }

    // Before Qt 6.8, a skin is missing from the depth texture, or crashes it.
    void aSkinnedMeshCatchesShadowsAsAPlainOne_data()
    {
        QTest::addColumn<QString>("more");
        QTest::addColumn<double>("onTop");
        QTest::newRow("opaque") << "materials: white" << 1.0;
        QTest::newRow("toon") << "materials: ToonMaterial { shadowColor: 'transparent' }" << 1.0;
        QTest::newRow("opted out") << "materials: white; receivesShadows: false" << 0.0;
        QTest::newRow("faded") << "materials: white; opacity: 0.9" << 0.0;
    }
    void aSkinnedMeshCatchesShadowsAsAPlainOne()
    {
        QFETCH(const QString, more);
        QFETCH(const double, onTop);
        // The bar is 100 high, so its shadow lies 58 from it on the floor, and 40 from it on the box. Glass covers
        // both.
        const auto shadowOn = [&](const QString &box) {
            return shadowOf(
                "import Testing;"
                + fromAbove(cast, slab(0, 100, 150, 8, "z: 40; eulerRotation.x: -90; materials: red"))
                      .replace("color: 'black'", "color: 'black'; softness: 0")
                      .replace("DirectionalLight",
                               "Model { " + box + "\n" + more + " }"
                                   + slab(0, 31, 99, 99, "eulerRotation.x: -90; opacity: 0.5; materials: white")
                                   + "DirectionalLight"));
        };
        const Plane plain = shadowOn("geometry: BoxGeometry { form: 'plain' }");
        COMPARE_NEAR(plain.at(100, 75), onTop, 0.01);
        COMPARE_NEAR(plain.at(50, 57), 1, 0.01);
        const Plane skinned = shadowOn("geometry: BoxGeometry { form: 'skin' } skin: Skin { joints: [bone, bone] } "
                                       "Node { id: bone; x: 50; y: -20 }");
        COMPARE_NEAR(difference(skinned, plain), 0, 2);
    }

    void aSkinnedMeshWithACustomMaterialCasts()
    {
        const Plane shadow = shadowOf(
            "import Testing;"
            + fromAbove(contact,
                        "Model { geometry: BoxGeometry { form: 'skin' } materials: CustomMaterial {} skin: Skin { "
                        "joints: [bone, bone] } Node { id: bone; y: -20 } }"));
        COMPARE_NEAR(shadow.centroid().x(), 50, 0.5);
        QVERIFY(shadow.at(50, 75) > 0.4);
    }

    void manyInstancesAreFollowedInTheSameFrame()
    {
        QStringList entries;
        for (int i = 0; i < 100; ++i)
            entries +=
                QString("InstanceListEntry { position: Qt.vector3d(%1, 0, %2) }").arg(i % 10 * 4).arg(i / 10 * 4);
        Scene scene(fromAbove("ContactShadow3D { color: 'black'; softness: 0 }",
                              "Model { id: root; source: '#Cube'; y: 2; scale: Qt.vector3d(0.04, 0.04, 0.04); "
                              "materials: red; instancing: InstanceList { id: list; instances: ["
                                  + entries.join(',') + "] } }"));
        COMPARE_NEAR(Plane::darkness(scene.settled()).sum(), 1600, 10);
        scene.run("list.instances[0].position.x = -80");
        QCOMPARE(Plane::darkness(scene.frame()).at(20, 75), 1);
        scene.run("root.instanceRoot = root; root.scale.x = 0.08; root.z = -30");
        QCOMPARE(Plane::darkness(scene.frame()).at(17, 45), 1);
    }

    void aNearCasterIsSharpInsideAWidePenumbra()
    {
        const double sigma = 0.3 * 350 / 2.563;
        Scene scene(flatView(slab(0, 0, 1e4, 1e4, "materials: white")
                             + "DirectionalLight {} ShadowLayer { contentVisible: false; CastShadow3D { color: "
                               "'black'; softness: 0.3 }"
                             + slab(-300, 0, 600, 900, "z: 350; materials: black")
                             + slab(0, 0, 40, 40, "z: 5; materials: black") + "}"),
                    {400, 300});
        const QImage picture = scene.settled();
        keep(picture, "near and far");
        const Plane shadow = Plane::darkness(picture);
        for (int y = 1; y < 299; ++y) {
            for (int x = 1; x < 399; ++x) {
                if (QRect(182, 132, 36, 36).contains(x, y))
                    COMPARE_NEAR(shadow.at(x, y), 1, 6 / 255.0);
                if (QRect(176, 126, 48, 48).contains(x, y))
                    continue;
                COMPARE_NEAR(shadow.at(x, y), gaussianShare(-1e4, 199.5 - x, sigma), 0.05);
                COMPARE_NEAR(shadow.at(x - 1, y) + shadow.at(x + 1, y), 2 * shadow.at(x, y), 2.5 / 255);
            }
        }
    }

    void aNearCasterIsSharpUnderASlantedLight()
    {
        Scene scene(flatView(slab(0, 0, 1e4, 1e4, "materials: white")
                             + "DirectionalLight { id: sun } ShadowLayer { contentVisible: false; CastShadow3D { "
                               "color: 'black'; softness: 0.3 }"
                             + slab(0, 0, 150, 150, "id: far; z: 350; materials: black")
                             + slab(0, 0, 40, 40, "id: near; z: 5; materials: black") + "}"));
        scene.settled();
        for (const int degrees : {5, 20, -20, 45}) {
            // The shadows stay where they are, the small one on the rim of the large one.
            const double slope = std::tan(degrees * M_PI / 180);
            scene.run(QString("sun.eulerRotation.y = %1; far.x = %2; near.x = %3")
                          .arg(-degrees)
                          .arg(-75 - 350 * slope)
                          .arg(-5 * slope));
            const QImage picture = scene.frame();
            keep(picture, QString("slanted %1").arg(degrees));
            const Plane shadow = Plane::darkness(picture);
            for (int x = 85; x < 115; ++x)
                COMPARE_NEAR(shadow.at(x, 75), 1, 6 / 255.0);
            for (int x = 20; x < 180; ++x) {
                if (std::abs(x - 100) > 28)
                    COMPARE_NEAR(shadow.at(x - 1, 75) + shadow.at(x + 1, 75), 2 * shadow.at(x, 75), 2.5 / 255);
            }
        }
    }

    // Blocks would show as ripples along a slanted line.
    void aWidePenumbraIsTheSameAllAlongAnEdge()
    {
        Scene scene(flatView(
            slab(0, 0, 1e4, 1e4, "materials: white")
            + "DirectionalLight {} ShadowLayer { contentVisible: false; CastShadow3D { id: shadow; color: 'black' }"
            + slab(0, 0, 12, 700, "id: bar; z: 100; materials: black") + "}"));
        scene.settled();
        for (const auto &[softness, degrees] : {std::pair(0.1, 40.0), {0.17, 8.0}, {0.3, 20.0}, {0.7, 45.0}}) {
            scene.run(QString("shadow.softness = %1; bar.eulerRotation.z = %2").arg(softness).arg(degrees));
            const QImage picture = scene.frame();
            keep(picture, QString("bar %1").arg(softness));
            const Plane shadow = Plane::darkness(picture);
            const QPointF along(std::sin(degrees * M_PI / 180), std::cos(degrees * M_PI / 180));
            QVERIFY(shadow.sample({100, 75}) > 0.1);
            double ripple = 0;
            for (int across = 0; across < 30; across += 3) {
                const QPointF middle = QPointF(100, 75) + across * QPointF(along.y(), -along.x());
                for (int step = -50; step < 50; ++step)
                    ripple =
                        std::max(ripple, 255 * std::abs(shadow.sample(middle + step * along) - shadow.sample(middle)));
            }
            // A narrow one is drawn from few texels, and is steep.
            COMPARE_NEAR(ripple, 0, softness < 0.3 ? 6.5 : 2.5);
        }
    }

    // One model reaches through the wall, and is wholly behind it where the other one's shadow falls.
    void whatIsBehindTheReceiverTakesNoShadowAway()
    {
        const Plane shadow = shadowOf(flatView(slab(0, 0, 1e4, 1e4, "materials: white")
                                               + "DirectionalLight {} ShadowLayer { contentVisible: false;" + cast
                                               + slab(-20, 0, 80, 80, "z: 40; materials: black")
                                               + slab(20, 0, 80, 120, "z: -40; materials: black") + "}"));
        COMPARE_NEAR(shadow.at(100, 75), 1, 0.01);
        COMPARE_NEAR(shadow.at(60, 75), 1, 0.01);
        COMPARE_NEAR(shadow.at(145, 75), 0, 0.01);
    }
};

QTEST_MAIN(TestCasters)
#include "tst_casters.moc"
