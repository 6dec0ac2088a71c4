// ToonStyle: which models it restyles, what they keep, and that they keep their own materials.
#include "materialscenes.h"
#include "models.h"
#include "reference.h"

#include <QJsonArray>
#include <QQmlIncubationController>
#include <QTemporaryDir>

// A square of 80 units that has nothing but positions.
class BareSquare : public QQuick3DGeometry
{
    Q_OBJECT

public:
    BareSquare()
    {
        const std::array<float, 12> corners{-40, -40, 0, 40, -40, 0, -40, 40, 0, 40, 40, 0};
        setVertexData({reinterpret_cast<const char *>(corners.data()), sizeof corners});
        setStride(3 * sizeof(float));
        addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
        setPrimitiveType(PrimitiveType::TriangleStrip);
        setBounds({-40, -40, 0}, {40, 40, 0});
    }
};

namespace {

// With no light, a restyled model is all shade, and so has this colour. Unlit, its own is red.
QString styleOf(const QString &id, const QString &color, const QString &more = {})
{
    return QString("ToonStyle { id: %1; material: ToonMaterial { shadowColor: '%2' } %3 }").arg(id, color, more);
}

QString tile(int place, const QString &more = "materials: red")
{
    return slab(40 * place - 80, 0, 30, 30, more);
}

// The first letters of the tiles' colours.
QString tilesIn(const QImage &picture)
{
    QString letters;
    for (int place = 0; place < 5; ++place) {
        const QHash<QRgb, char> names{{0xffff0000, 'r'}, {0xff00ff00, 'l'}, {0xff0000ff, 'b'}, {0xffffffff, '.'}};
        letters += names.value(at(picture, 40 * place - 80, 0).rgb(), '?');
    }
    return letters;
}

} // namespace

class TestToonStyle : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString urlOf(const QString &name) const
    {
        return QUrl::fromLocalFile(m_folder.filePath(name)).toString();
    }

private slots:
    void initTestCase()
    {
        qmlRegisterType<BareSquare>("Meshes", 1, 0, "BareSquare");
        qmlRegisterType<BoxGeometry>("Meshes", 1, 0, "BoxGeometry");
        // It has no dark values, which Qt's own materials show up to 7 levels off.
        QImage hole(4, 4, QImage::Format_ARGB32);
        for (int i = 0; i < 16; ++i)
            hole.setPixel(
                i % 4, i / 4,
                qRgba(70 + 60 * (i % 4), 70 + 60 * (i / 4), 200, QRect(1, 1, 2, 2).contains(i % 4, i / 4) ? 0 : 255));
        QVERIFY(hole.save(m_folder.filePath("hole.png")));
    }

    void theNearestStyleWins()
    {
        Scene scene(flatView(tile(0) + "Node { id: outer;" + styleOf("blue", "blue")
                             + tile(1, "id: mover; materials: red") + "Node { id: inner; Node {"
                             + styleOf("lime", "lime") + "}" + tile(2) + "}" + "ShadowLayer { id: layer;" + tile(3)
                             + "} }" + tile(4, "id: last; materials: red")));
        QCOMPARE(tilesIn(scene.settled()), "rblbr");
        const std::pair<const char *, const char *> steps[] = {
            {"lime.active = false", "rbbbr"},
            {"lime.active = true; blue.active = false", "rrlrr"},
            {"blue.active = true; mover.parent = inner", "rllbr"},
            {"layer.active = false", "rllbr"},
            {"layer.active = true; lime.targets = [last, layer]", "rbbll"},
            {"blue.parent = view.scene", "bbbll"},
            {"lime.targets = []; mover.parent = view.scene", "bblbb"}};
        for (const auto &[script, expected] : steps) {
            scene.run(script);
            QCOMPARE(script + tilesIn(scene.settled()), script + QString(expected));
        }
        delete scene.object("lime");
        QCOMPARE(tilesIn(scene.frame()), "bbbbb");
        delete scene.object("blue");
        QCOMPARE(tilesIn(scene.frame()), "rrrrr");
    }

    void aLayerLeavesAndReturns()
    {
        Scene scene(flatView("Node { id: holder;" + styleOf("style", "blue") + tile(0) + "ShadowLayer { id: layer;"
                             + tile(1) + "} }"));
        QCOMPARE(tilesIn(scene.settled()), "bb...");
        scene.run("layer.parent = view.scene");
        QCOMPARE(tilesIn(scene.settled()), "br...");
        scene.run("layer.parent = holder");
        QCOMPARE(tilesIn(scene.settled()), "bb...");
    }

    void modelsAndMaterialsComeAndGo()
    {
        Scene scene(plainView("property bool swapped: false; PrincipledMaterial { id: spare; lighting: "
                              "PrincipledMaterial.NoLighting; baseColor: 'lime' }"
                              "Node { id: holder;"
                              + styleOf("style", "blue") + tile(0, "id: bound; materials: view.swapped ? spare : red")
                              + "Repeater3D { id: row; model: 0;"
                              + tile(0, "materials: red").replace("x: -80", "x: 40 * index - 40")
                              + "} } Loader3D { id: loader; active: false; sourceComponent:" + tile(3)
                              + styleOf("waiting", "lime") + "}" + tile(4)));
        QCOMPARE(tilesIn(scene.settled()), "b...r");
        // None is ever seen in its own material.
        scene.run("row.model = 2; loader.active = true");
        QCOMPARE(tilesIn(scene.frame()), "bbblr");
        QVERIFY(scene.run("row.objectAt(0).materials[0] === red && bound.materials[0] === red").toBool());

        scene.run("view.swapped = true");
        QCOMPARE(tilesIn(scene.settled()), "bbblr");
        scene.run("style.active = false");
        QCOMPARE(tilesIn(scene.frame()), "lrrlr");
        QVERIFY(scene.run("bound.materials[0] === spare").toBool());
        // The binding is still there.
        scene.run("view.swapped = false");
        QCOMPARE(tilesIn(scene.frame()), "rrrlr");

        scene.run("style.active = true; view.swapped = true");
        scene.settled();
        delete scene.object("spare");
        QCOMPARE(tilesIn(scene.settled()), ".bblr");
        QCOMPARE(scene.run("bound.materials.length"), 0);
    }

    // Fully lit by a white light, a copy shows what its original does unlit.
    void theLitSideIsTheOriginals_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<QString>("change");
        const QString map = "Texture { id: map; source: 'fills/quarters.png'; magFilter: Texture.Nearest; scaleU: 2 }";
        const QString holes = "Texture { id: map; source: 'fills/half-clear.png'; magFilter: Texture.Nearest }";
        QTest::newRow("a map") << "PrincipledMaterial { baseColorMap: " + map
                               << "map.rotationUV = 90; own.baseColor = 'tan'";
        QTest::newRow("a leaf") << "PrincipledMaterial { baseColor: 'green'; cullMode: Material.NoCulling;"
                                   "alphaMode: PrincipledMaterial.Mask; baseColorMap: "
                + holes << "model.eulerRotation.y = 180";
        QTest::newRow("specular and glossy") << "SpecularGlossyMaterial { albedoMap: " + map << "own.opacity = 0.5";
        QTest::newRow("default") << "DefaultMaterial { diffuseColor: 'red'; diffuseMap: " + holes
                                 << "own.diffuseMap = null";
        QTest::newRow("an opacity map") << "PrincipledMaterial { baseColor: 'red'; opacityMap: " + holes
                                        << "map.flipU = map.flipV = true";
        QTest::newRow("a blend mode") << "PrincipledMaterial { baseColor: 'gold'"
                                      << "own.blendMode = PrincipledMaterial.Multiply";
    }
    void theLitSideIsTheOriginals()
    {
        QFETCH(const QString, material);
        QFETCH(const QString, change);
        Scene scene(litView("DirectionalLight { id: sun } ToonStyle { id: style; active: false }"
                            "Model { id: model; source: '#Rectangle'; materials: "
                                + material + "\nid: own; lighting: PrincipledMaterial.NoLighting } }",
                            "backgroundMode: SceneEnvironment.Color; clearColor: 'skyblue'"));
        const QImage before = scene.settled();
        scene.run("style.active = true");
        // Qt's own decoding is up to 3 levels off.
        COMPARE_NEAR(difference(scene.settled(), before), 0, 3);
        scene.run(change);
        const QImage changed = scene.settled();
        QVERIFY(difference(changed, before) > 30);
        scene.run("sun.visible = false");
        QVERIFY(difference(scene.frame(), changed) > 30);
        scene.run("style.active = false");
        COMPARE_NEAR(difference(scene.settled(), changed), 0, 3);
    }

    void switchedOffItChangesNothing()
    {
        // The last two materials belong to no scene.
        Scene scene(
            "Item { property Material far: PrincipledMaterial { id: far; baseColor: 'teal'; baseColorMap: Texture { "
            "source: 'fills/quarters.png' } }"
            "DefaultMaterial { id: loose; emissiveFactor: Qt.vector3d(0, 0.3, 0); diffuseColor: 'black' }"
            + litView(
                R"(anchors.fill: parent; DirectionalLight { eulerRotation.y: 60 } ToonStyle { id: style; active: false }
                        Model { source: '#Sphere'; x: -50; materials: far } Model { source: '#Cone'; x: 50; y: -80; materials: loose }
                        Model { source: '#Cube'; y: 90; eulerRotation.y: 30; materials: PrincipledMaterial { metalness: 0.5 } })")
            + "}");
        const QImage before = scene.settled();
        for (const char *end : {"style.active = false", "style.destroy()"}) {
            scene.run("style.active = true");
            const QImage restyled = scene.settled();
            QVERIFY(pixelsApart(restyled, before, 16) > 1000);
            COMPARE_COLOR(at(restyled, 30, -50), at(before, 30, -50), 2);
            scene.run(end);
            COMPARE_NEAR(difference(scene.settled(), before), 0, 0);
        }
    }

    void anImportIsRestyled_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<bool>("converted");
        for (const char *form : {"halves", "skin", "morph"}) {
            QTest::addRow("RuntimeLoader, %s", form) << form << false;
            QTest::addRow("balsam, %s", form) << form << true;
        }
    }
    void anImportIsRestyled()
    {
        if (!canImport())
            QSKIP("This Qt has no asset importer");
        QFETCH(const QString, form);
        QFETCH(const bool, converted);
        const QString file = m_folder.filePath(form + ".gltf");
        writeGltf(file, form,
                  {{"alphaMode", "MASK"},
                   {"extensions", QJsonObject{{"KHR_materials_unlit", QJsonObject{}}}},
                   {"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", QJsonObject{{"index", 0}}}}}});
        QVERIFY(!converted || runQtTool("balsam", {"-o", m_folder.filePath(form), file}));
        const QString source =
            converted ? form + '/' + QDir(m_folder.filePath(form)).entryList({"*.qml"}).value(0) : form + ".gltf";

        Scene scene("import QtQuick3D.AssetUtils;"
                    + litView(QString("DirectionalLight { id: sun } %1 { id: loader; scale: Qt.vector3d(2, 2, 2); "
                                      "eulerRotation: Qt.vector3d(20, 30, 0); ToonStyle { id: style } }")
                                  .arg(converted ? "Loader3D" : "RuntimeLoader")));
        scene.settled();
        for (int round = 0; round < 2; ++round) {
            scene.run("style.active = true; sun.visible = true; loader.source = ''; loader.source = '" + urlOf(source)
                      + "'");
            const QImage lit = scene.settled();
            scene.run("sun.visible = false");
            QVERIFY(pixelsApart(scene.frame(), lit, 30) > 1000);
            scene.run("style.active = false");
            COMPARE_NEAR(difference(scene.frame(), lit), 0, 3);
        }
    }

    void skinsAndMorphsGoOnMoving()
    {
        Scene scene("import Meshes;" + plainView(styleOf("style", "blue") + R"(
            Model { geometry: BoxGeometry { form: 'skin' } skin: Skin { joints: [hip, neck] } materials: red
                    Node { id: hip; Node { id: neck } } }
            Model { y: -60; geometry: BoxGeometry { form: 'morph' } materials: red
                    morphTargets: MorphTarget { id: target; attributes: MorphTarget.Position } })"));
        const auto colorsAt = [](const QImage &picture, int x, int y) {
            return at(picture, x, y).name() + at(picture, x, y - 60).name();
        };
        QCOMPARE(colorsAt(scene.settled(), -50, 35), "#0000ff#0000ff");
        scene.run("hip.x = 50; hip.y = -20; target.weight = 1");
        QCOMPARE(colorsAt(scene.frame(), 0, 15), "#0000ff#0000ff");
        QCOMPARE(colorsAt(scene.frame(), -50, 35), "#ffffff#ffffff");
    }

    void aMeshNeedsNoNormalsOrUvs()
    {
        Scene scene("import Meshes;" + litView(R"(DirectionalLight { id: sun } Outline3D {} CastShadow3D {}
            ToonStyle { material: ToonMaterial { shadowColor: 'blue'; highlightColor: 'white'; highlightSize: 0; rimColor: 'white' } }
            Model { geometry: BareSquare {} materials: PrincipledMaterial { baseColor: 'red'
                    normalMap: Texture { sourceItem: Rectangle { width: 4; height: 4; color: '#8080ff' } } } })"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(at(picture, 0, 0), Qt::red, 1);
        COMPARE_COLOR(at(picture, 40, 0), Qt::black, 1);
        scene.run("sun.eulerRotation.y = 120");
        COMPARE_COLOR(at(scene.frame(), 0, 0), Qt::blue, 1);
    }

    void otherMaterialsStay()
    {
        const QString custom =
            "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; fragmentShader: 'data/white.frag' }";
        expectWarning(2, "only CustomMaterials");
        Scene scene(plainView("Node { Node {} ToonStyle {} } Node {" + styleOf("style", "blue") + tile(0)
                              + tile(1, custom) + tile(2, "materials: ToonMaterial { shadowColor: 'lime' }")
                              + "}\nNode { ToonStyle {}" + tile(3, custom) + "}"));
        QCOMPARE(tilesIn(scene.settled()), "b.l..");
        scene.run("style.material.shadowColor = 'lime'");
        QCOMPARE(tilesIn(scene.frame()), "l.l..");
    }

    void itMayGoWhileItsModelsLoad()
    {
        const QString red =
            "materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'red' }";
        writeFile(m_folder.filePath("Tiles.qml"),
                  ("import QtQuick3D; Node {" + tile(0, red) + tile(1, red) + tile(2, red) + "}").toUtf8());
        QQmlIncubationController incubator;
        Scene scene(plainView("Component { id: maker;" + styleOf("style", "blue")
                              + "} Loader3D { id: loader; asynchronous: true }"));
        scene.engine()->setIncubationController(&incubator);
        // The style goes after each number of steps in turn, and at last stays.
        for (int goesAfter = 0;; goesAfter += 3) {
            std::unique_ptr<QObject> style(scene.object("maker.createObject(loader)"));
            scene.run("loader.source = ''; loader.source = '" + urlOf("Tiles.qml") + "'");
            QTRY_VERIFY(incubator.incubatingObjectCount() > 0);
            for (int step = 0; incubator.incubatingObjectCount() > 0; ++step) {
                if (step == goesAfter)
                    style.reset();
                incubator.incubateFor(0);
                scene.frame();
            }
            QCOMPARE(tilesIn(scene.settled()), style ? "bbb.." : "rrr..");
            if (style)
                break;
        }
    }
};

QTEST_MAIN(TestToonStyle)
#include "tst_toonstyle.moc"
