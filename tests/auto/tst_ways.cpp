// How content was made never changes its shadow or its cost. One box is made in every way and with every trait, under
// all shadows at once, and compared with the same box written in place from rectangles.
#include "models.h"
#include "scene.h"

#include <QJsonArray>
#include <QLibraryInfo>
#include <QQmlContext>
#include <QQmlIncubationController>
#include <QResource>
#include <QTemporaryDir>

namespace {

constexpr QLatin1StringView imports("import QtQuick; import QtQuick3D; import Shadows3D; ");

struct Trait
{
    QString name;
    // In QML and in glTF.
    QString material = "alphaMode: PrincipledMaterial.Opaque";
    QJsonObject gltf = {};
    // On the node above the content.
    QString holder = {};
    // The trait whose plain picture it must equal.
    QString like = "opaque";
    // Of the whole scene, camera and all.
    double scale = 1;
    double z = 0;
};

QList<Trait> traits()
{
    const QString half = "alphaMode: PrincipledMaterial.Blend; baseColor: '#80ffff00'";
    // From 6.11, Qt's importer applies this alpha twice: to the colour, and as the material's opacity.
    const double alpha = runsQt(11) ? std::sqrt(128 / 255.0) : 128 / 255.0;
    const QJsonObject halfPbr{{"baseColorFactor", QJsonArray{1, 1, 0, alpha}}};
    const QJsonObject holePbr{{"baseColorFactor", QJsonArray{1, 1, 0, 1}},
                              {"baseColorTexture", QJsonObject{{"index", 0}}}};
    const Trait opaque{"opaque"};
    return {opaque,
            {"translucent", half, {{"alphaMode", "BLEND"}, {"pbrMetallicRoughness", halfPbr}}, {}, "translucent"},
            {"faded", opaque.material, {}, "opacity: 128 / 255", "translucent"},
            {"masked",
             "alphaMode: PrincipledMaterial.Mask; baseColorMap: Texture { source: folder + '/hole.png' }",
             {{"alphaMode", "MASK"}, {"pbrMetallicRoughness", holePbr}},
             {},
             "masked"},
            {"two-sided",
             half + "; cullMode: Material.NoCulling",
             {{"alphaMode", "BLEND"}, {"doubleSided", true}, {"pbrMetallicRoughness", halfPbr}},
             {},
             "two-sided"},
            {"mirrored", opaque.material, {}, "scale.x: -1"},
            {"tiny", opaque.material, {}, {}, "opaque", 1 / 1024.0},
            {"huge", opaque.material, {}, {}, "opaque", 1024},
            {"far", opaque.material, {}, {}, "opaque", 1, -80000}};
}

// Each of these replaces a part of the plain scene. In them, BOX is the box's rectangles, MATERIAL the trait's, SHADOWS
// all shadows, and FILE a name that is the trait's alone.
struct Way
{
    QString name;
    QMap<QString, QString> parts;
    // Run once the scene is drawn.
    QString script = {};
    // What must be there first: "gltf" or "balsam", and the form of the box.
    QString import = {};
    QString form = "plain";
    bool cropped = true;
};

QString vector(const QVector3D &v)
{
    return QString("Qt.vector3d(%1, %2, %3)").arg(v.x()).arg(v.y()).arg(v.z());
}

// A QML object for each side of the box, which `format` makes of its placement.
QString sides(const QString &format, const char *separator = " ")
{
    QStringList objects;
    for (const BoxSide &side : boxSides) {
        objects += format.arg(QString("position: %1; eulerRotation: %2; scale: %3")
                                  .arg(vector(side.position), vector(side.eulerRotation), vector(side.scale)));
    }
    return objects.join(separator);
}

QList<Way> ways()
{
    const auto content = [](const QString &qml) { return QMap<QString, QString>{{"CONTENT", qml}}; };
    const auto geometry = [&](const char *form, const QString &more) {
        return content(QString("Model { geometry: BoxGeometry { form: '%1' } materials: [MATERIAL, MATERIAL]\n%2 }")
                           .arg(form, more));
    };
    const QString back = vector(-restOffset);
    QList<Way> all{
        {"in place", {}},
        {"a file in another folder", content("Loader3D { source: folder + '/FILE/Box.qml' }")},
        {"a resource", content("Loader3D { source: 'qrc:/FILE/Box.qml' }")},
        {"an inline node", {{"COMPONENTS", "component Crate: Node { BOX }"}, {"CONTENT", "Crate {}"}}},
        {"inline models",
         {{"COMPONENTS", "component Side: Model { source: '#Rectangle'; materials: MATERIAL }"},
          {"CONTENT", sides("Side { %1 }")}}},
        {"an inline material",
         {{"COMPONENTS", "component Paint: MATERIAL"},
          {"CONTENT", sides("Model { source: '#Rectangle'; materials: Paint {} %1 }")}}},
        {"an inline light and camera",
         {{"COMPONENTS", "component Sun: DirectionalLight {} component Eye: PerspectiveCamera {}"},
          {"LIGHT", "Sun"},
          {"CAMERA", "Eye"}}},
        {"an inline layer",
         {{"COMPONENTS", "component Stand: ShadowLayer { SHADOWS }"},
          {"LAYER", "Stand { id: layer; INSIDE }"},
          {"STYLE", ""}}},
        {"inline shadows",
         {{"COMPONENTS", "component Cast: CastShadow3D {} component Look: Node { SHADOWS }"},
          {"STYLE", "Look {}"},
          {"CastShadow3D { color", "Cast { color"}}},
        {"a delegate with roles",
         {{"LAYER",
           "Repeater3D { model: ListModel { ListElement { lift: 7 } } ShadowLayer { id: layer; y: lift - 7 + index; "
           "INSIDE } }"}}},
        {"a loader", content("Loader3D { sourceComponent: Node { BOX } }")},
        {"an asynchronous loader", content("Loader3D { id: loader; asynchronous: true }"),
         "loader.source = folder + '/FILE/Box.qml'"},
        {"createObject", content("Component { id: maker; Node { BOX } }"), "maker.createObject(holder)"},
        {"a ToonMaterial",
         {{"PrincipledMaterial { lighting: PrincipledMaterial.NoLighting;",
           "ToonMaterial { threshold: 1; shadowColor: 'transparent';"}}},
        {"a Geometry", geometry("plain", {})},
        {"submeshes", geometry("halves", {})},
        {"a skin",
         geometry("skin", "skin: Skin { joints: [hip, neck] } Node { id: hip; Node { id: neck } }"),
         "hip.position = " + back,
         {},
         "skin"},
        {"a skeleton",
         geometry("skin",
                  "skeleton: bones; Skeleton { id: bones; Joint { id: hip; index: 0; skeletonRoot: bones; Joint { "
                  "index: 1; skeletonRoot: bones } } }"),
         "hip.position = " + back,
         {},
         "skin"},
        {"a morph target",
         geometry("morph", "morphTargets: MorphTarget { id: target; attributes: MorphTarget.Position }"),
         "target.weight = 1"},
        {"instances",
         content("Model { source: '#Rectangle'; materials: MATERIAL\ninstancing: InstanceList { id: list; instances: ["
                 + sides("InstanceListEntry { %1 }", ", ")
                 + "] } Component.onCompleted: list.instances[0].position.z = 99 }"),
         "list.instances[0].position.z = 12"},
        {"RuntimeLoader, another source", content("RuntimeLoader { id: loader; source: folder + '/opaque-skin.gltf' }"),
         "loader.source = folder + '/FILE-plain.gltf'", "gltf"}};
    for (const QString form : {"plain", "halves", "skin", "morph"}) {
        // Qt does not tell where the morph targets of a file lead.
        const bool cropped = form != "morph";
        all.append({"RuntimeLoader, " + form,
                    content("RuntimeLoader { source: folder + '/FILE-" + form + ".gltf' }"),
                    {},
                    "gltf",
                    form,
                    cropped});
        all.append({"balsam, " + form,
                    content("Loader3D { source: folder + '/FILE-" + form + "/Made.qml' }"),
                    {},
                    "balsam",
                    form,
                    cropped});
    }
    return all;
}

// Translucent and of different colours, so that each shows whatever lies over it.
const QStringList shadows{
    "CastShadow3D { color: '#900000ff'; softness: 0.2 }",
    "ContactShadow3D { color: '#90ff0000' }",
    "LongShadow3D { color: '#6000ff00'; angle: 200; length: 30 }",
    "DropShadow3D { color: '#80008080'; horizontalOffset: 10; verticalOffset: -16; blur: 8; spread: 2 }",
    "ElevationShadow3D { elevation: 5 }",
    "CssShadow3D { css: 'text-shadow: -14px -8px #80400080' }",
    "Outline3D { color: '#30ff00ff'; width: 3; creaseAngle: 180 }",
    "InnerShadow3D { color: '#a0000000'; blur: 8 }"};

QString materialOf(const Trait &trait)
{
    return "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; " + trait.material
        + (trait.material.contains("baseColor:") ? " }" : "\nbaseColor: 'yellow' }");
}

QString sceneOf(const Way &way, const Trait &trait, bool inScene = false)
{
    QString qml = QString(R"(import QtQuick3D.AssetUtils; import Testing
        ShadowView { COMPONENTS
            property Node layerNode: shadowLayers[0] ?? null
            CAMERA { position: Qt.vector3d(30, 80, 130).times(%1).plus(Qt.vector3d(0, 0, %2)); clipNear: 10 * %1; clipFar: 1000 * %1
                     eulerRotation: Qt.vector3d(-27, 10, 0) }
            LIGHT { eulerRotation: Qt.vector3d(-40, -70, 0) }
            Model { id: ground; source: '#Rectangle'; z: %2; eulerRotation.x: -90; scale: Qt.vector3d(9, 9, 9).times(%1)
                    materials: PrincipledMaterial { lighting: PrincipledMaterial.NoLighting } }
            LAYER })");
    const QString inside =
        "STYLE Node { z: %2; eulerRotation.y: 50; scale: Qt.vector3d(%1, %1, %1); Node { id: holder; " + trait.holder
        + "\nCONTENT } }";
    // A way's part is put in wherever the plain one would be, or after all of them.
    QMap<QString, QString> own = way.parts;
    for (const auto &[name, plain] :
         QList<std::pair<QString, QString>>{{"COMPONENTS", ""},
                                            {"CAMERA", "PerspectiveCamera"},
                                            {"LIGHT", "DirectionalLight"},
                                            {"LAYER", "ShadowLayer { id: layer; INSIDE }"},
                                            {"INSIDE", inside},
                                            {"STYLE", "SHADOWS"},
                                            {"CONTENT", "BOX"},
                                            {"BOX", sides("Model { source: '#Rectangle'; %1; materials: MATERIAL }")},
                                            {"SHADOWS", shadows.join(' ')},
                                            {"MATERIAL", materialOf(trait)},
                                            {"FILE", trait.name}}) {
        qml.replace(name, own.contains(name) ? own.take(name) : plain);
    }
    for (auto it = own.begin(); it != own.end(); ++it)
        qml.replace(it.key(), it.value());
    // There is no inner shadow in the scene, and a bottom that lay in the ground would cast no contact shadow.
    if (inScene)
        qml.replace("ShadowLayer {", "Node {")
            .remove(shadows.last())
            .replace("eulerRotation.y: 50;", "eulerRotation.y: 50; y: 8 * %1;");
    // The order in which a two-sided box's faces blend differs between the ways, and shows once they are shaded.
    if (inScene && trait.name == "two-sided")
        qml.replace("CastShadow3D {", "CastShadow3D { receivers: [ground];");
    return qml.arg(trait.scale, 0, 'g', 12).arg(trait.z);
}

} // namespace

class TestWays : public QObject
{
    Q_OBJECT

    struct Result
    {
        QImage picture;
        QRectF crop;
    };

    void writeBox(const Trait &trait)
    {
        writeMesh(m_folder.filePath(trait.name + "/meshes/box.mesh"), boxTriangles());
        writeFile(m_folder.filePath(trait.name + "/Box.qml"),
                  (imports + "Model { source: 'meshes/box.mesh'; materials: " + materialOf(trait) + " }").toUtf8());
    }

    QString writeGltfOf(const Trait &trait, const QString &form)
    {
        QJsonObject material{{"name", "paint"},
                             {"extensions", QJsonObject{{"KHR_materials_unlit", QJsonObject{}}}},
                             {"pbrMetallicRoughness", QJsonObject{{"baseColorFactor", QJsonArray{1, 1, 0, 1}}}}};
        for (auto it = trait.gltf.begin(); it != trait.gltf.end(); ++it)
            material.insert(it.key(), it.value());
        const QString path = m_folder.filePath(trait.name + '-' + form + ".gltf");
        writeGltf(path, form, material);
        return path;
    }

    // All scenes take turns in one window, so that no shader is compiled twice.
    Result draw(const QString &qml, const QString &script = {})
    {
        const QString path = m_folder.filePath(QString("Scene%1.qml").arg(++m_scenes));
        const QByteArray text =
            (imports
             + QString(qml).replace("ShadowView {", "ShadowView { function run(script) { return eval(script) } "))
                .toUtf8();
        // Qt 6.8 finds an inline component only in a real file, and Qt 6.12 would not find a file that is newer than
        // its list of the folder.
        writeFile(path, text);
        auto *component = new QQmlComponent(m_scene->engine(), m_scene->root());
        component->setData(text, QUrl::fromLocalFile(path));
        m_scene->root()->setProperty("sourceComponent", QVariant::fromValue(component));
        if (!script.isEmpty()) {
            m_scene->settled();
            m_scene->run("item.run(`" + script + "`)");
            // A loader compiles its file on another thread.
            const QString done = "item.run('typeof loader === `undefined` || !loader.asynchronous || !!loader.item')";
            const auto step = [&] {
                if (m_scene->run(done).toBool())
                    return true;
                m_scene->frame();
                m_incubator.incubateFor(0);
                return false;
            };
            if (!QTest::qWaitFor(step, 60000))
                return {};
        }
        const QImage picture = m_scene->settled();
        return {picture, m_scene->run("item.layerNode?.s3dLayer.hiddenView.output.area").toRectF()};
    }

    Result plain(const QString &name, bool inScene = false)
    {
        for (const Trait &trait : traits()) {
            if (trait.name == name && !m_plain.contains({name, inScene}))
                m_plain[{name, inScene}] = draw(sceneOf(ways().first(), trait, inScene));
        }
        return m_plain[{name, inScene}];
    }

    QTemporaryDir m_folder;
    // Moved on by one step in each frame, so that frames are drawn while a model is half made, as with a large file.
    QQmlIncubationController m_incubator;
    std::unique_ptr<Scene> m_scene;
    QMap<std::pair<QString, bool>, Result> m_plain;
    int m_scenes = 0;

private slots:
    void initTestCase()
    {
        qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry");
        QImage hole(4, 4, QImage::Format_ARGB32);
        for (int i = 0; i < 16; ++i)
            hole.setPixel(i % 4, i / 4, QRect(1, 1, 2, 2).contains(i % 4, i / 4) ? 0x00ffffff : 0xffffffff);
        QVERIFY(hole.save(m_folder.filePath("hole.png")));
        QString files;
        for (const Trait &trait : traits()) {
            writeBox(trait);
            files += QString("<file>%1/Box.qml</file><file>%1/meshes/box.mesh</file>").arg(trait.name);
        }
        writeGltfOf(traits().first(), "skin");
        writeFile(m_folder.filePath("boxes.qrc"), ("<RCC><qresource>" + files + "</qresource></RCC>").toUtf8());
        QVERIFY(runQtTool("rcc", {"--binary", m_folder.filePath("boxes.qrc"), "-o", m_folder.filePath("boxes.rcc")}));
        QVERIFY(QResource::registerResource(m_folder.filePath("boxes.rcc")));

        m_scene = std::make_unique<Scene>("Loader {}");
        m_scene->engine()->setIncubationController(&m_incubator);
        m_scene->engine()->rootContext()->setContextProperty("folder", QUrl::fromLocalFile(m_folder.path()).toString());
    }
    void init() { failOnWarnings(); }
    void cleanupTestCase()
    {
        m_scene.reset();
        QResource::unregisterResource(m_folder.filePath("boxes.rcc"));
    }

    // Or the comparison would prove nothing of it.
    void eachShadowAndTraitShows()
    {
        const Result all = plain("opaque");
        QVERIFY(all.crop.width() * all.crop.height() < 200 * 150 / 4.0);
        for (const QString &shadow : shadows) {
            const Result without = draw(sceneOf(ways().first(), traits().first()).remove(shadow));
            QVERIFY2(pixelsApart(without.picture, all.picture, 8) > 100, qPrintable(shadow));
            if (shadow == shadows.last())
                continue;
            const Result inScene = draw(sceneOf(ways().first(), traits().first(), true).remove(shadow));
            QVERIFY2(pixelsApart(inScene.picture, plain("opaque", true).picture, 8) > 50, qPrintable(shadow));
        }
        for (const auto &[one, other] :
             {std::pair("opaque", "translucent"), {"opaque", "masked"}, {"translucent", "two-sided"}})
            QVERIFY2(pixelsApart(plain(one).picture, plain(other).picture, 8) > 100, other);
    }

    // The plain way meets every trait, and each other way three of them, in turn. SHADOWS3D_ALL_WAYS crosses them all.
    void theShadowIsThatOfThePlainWay_data()
    {
        QTest::addColumn<int>("wayIndex");
        QTest::addColumn<int>("traitIndex");
        const QList<Way> allWays = ways();
        const QList<Trait> allTraits = traits();
        for (int i = 0; i < allWays.size(); ++i) {
            for (int j = 0; j < allTraits.size(); ++j) {
                if (i == 0 || (i + j) % 3 == 0 || qEnvironmentVariableIsSet("SHADOWS3D_ALL_WAYS"))
                    QTest::newRow(qPrintable(allWays[i].name + "; " + allTraits[j].name)) << i << j;
            }
        }
    }
    void theShadowIsThatOfThePlainWay()
    {
        QFETCH(const int, wayIndex);
        QFETCH(const int, traitIndex);
        const Way way = ways().at(wayIndex);
        const Trait trait = traits().at(traitIndex);
        if (!way.import.isEmpty() && !canImport())
            QSKIP("This Qt has no asset importer");
        if (!way.import.isEmpty()) {
            const QString gltf = writeGltfOf(trait, way.form);
            const QDir converted(gltf.chopped(5));
            if (way.import == "balsam") {
                QVERIFY(runQtTool("balsam", {"-o", converted.path(), gltf}));
                QVERIFY(QDir(converted).rename(converted.entryList({"*.qml"}).value(0), "Made.qml"));
            }
        }

        const QString script = QString(way.script).replace("FILE", trait.name);
        const QImage inScene = draw(sceneOf(way, trait, true), script).picture;
        keep(inScene, QString("ways in the scene %1").arg(QTest::currentDataTag()));
        // Qt shows the inside of a mirrored model, and that catches shadows.
        const QImage plainInScene = plain(trait.name == "mirrored" ? trait.name : trait.like, true).picture;
        // Other bounds give the shadow map other texels, and a penumbra other samples. So does the rim inside.
        // A ToonMaterial has a shade of its own for what it catches.
        if (trait.name != "mirrored" || way.name != "a ToonMaterial")
            COMPARE_NEAR(pixelsApart(inScene, plainInScene, 24), 0, trait.name == "mirrored" ? 32 : 8);

        const Result expected = plain(trait.like);
        const Result result = draw(sceneOf(way, trait), script);
        keep(result.picture, QString("ways %1").arg(QTest::currentDataTag()));
        QCOMPARE(result.picture.size(), expected.picture.size());
        if (way.form == "skin" && trait.name == "masked" && QLibraryInfo::version() < QVersionNumber(6, 8)) {
            COMPARE_NEAR(difference(result.picture, expected.picture), 0, 16);
            QEXPECT_FAIL("", "QTBUG-126440: only the depth of a skin's last face is known, and sets the penumbra",
                         Continue);
        }
        // Another transform can move a pixel's centre across an edge.
        COMPARE_NEAR(pixelsApart(result.picture, expected.picture, 8), 0, 8);
        const double cost = result.crop.width() * result.crop.height() / expected.crop.width() / expected.crop.height();
        QVERIFY2(way.cropped ? cost < 1.1 : cost > 4, qPrintable(QString::number(cost)));
    }
};

QTEST_MAIN(TestWays)
#include "tst_ways.moc"
