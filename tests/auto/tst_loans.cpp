// A CastShadow3D and a ToonStyle draw models with copies of their materials, and the app never meets those.
#include "drawcounter.h"
#include "materialscenes.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace {

// The wall is lit at (0, 50), and in the card's shadow at (50, 0). `loose` belongs to no scene.
QString stage(const QString &lenders, const QString &more = {})
{
    return QString(R"(Item { id: root; property bool swapped: false; property int seen: 0
        DefaultMaterial { id: loose; diffuseColor: 'lime' }
        View3D { id: view; anchors.fill: parent; camera: eye
            OrthographicCamera { id: eye; z: 400; clipFar: 1000 }
            DirectionalLight { eulerRotation.y: -45; brightness: 1.5 }
            Loader3D { id: lenders; sourceComponent: Node { %1 } }
            DefaultMaterial { id: red; diffuseColor: 'red' }
            DefaultMaterial { id: blue; diffuseColor: 'blue' }
            Node { id: holder
                Model { id: wall; source: '#Rectangle'; scale: Qt.vector3d(3, 3, 3); pickable: true
                        materials: root.swapped ? blue : red
                        onBoundsChanged: root.seen += materials[0] === red ? 1 : 1000 } }
            Model { source: '#Rectangle'; z: 50; scale: Qt.vector3d(0.4, 0.4, 1); materials: DefaultMaterial {} }
            %2 }
        states: State { name: 'other'; PropertyChanges { target: wall; materials: [blue] }
                                       PropertyChanges { target: blue; diffuseColor: 'cyan' } } })")
        .arg(lenders, more);
}

} // namespace

class TestLoans : public QObject
{
    Q_OBJECT

    // Every copy is black in the card's shadow. With a cast shadow, the copy shows its colour in the light.
    static QString lookOf(const QImage &picture)
    {
        QFETCH(bool, shadowed);
        const QColor dark = at(picture, 50, 0);
        if (difference(dark, Qt::black) <= 1)
            return shadowed ? at(picture, 0, 50).name() : "copy";
        return dark.name() + " of its own";
    }
    static QString copyOf(const char *color)
    {
        QFETCH(bool, shadowed);
        return shadowed ? QColor(color).name() : "copy";
    }

    static void addRows()
    {
        QTest::addColumn<QString>("lenders");
        QTest::addColumn<bool>("shadowed");
        const QString shadow = "CastShadow3D { softness: 0 }";
        QTest::newRow("a shadow") << shadow << true;
        QTest::newRow("a style") << "ToonStyle { material: ToonMaterial { shadowColor: 'black'; threshold: 1 } }"
                                 << false;
        QTest::newRow("both") << shadow + "ToonStyle { material: ToonMaterial { shadowColor: 'black' } }" << true;
    }

private slots:
    void theAppKeepsItsMaterials_data() { addRows(); }
    void theAppKeepsItsMaterials()
    {
        QFETCH(QString, lenders);
        Scene scene(stage(lenders));
        QCOMPARE(lookOf(scene.settled()), copyOf("red"));
        QCOMPARE(scene.run("root.seen"), 1);
        QVERIFY(scene.run("view.pick(100, 10).objectHit === wall").toBool());
        QVERIFY(comesToRest(scene.window()));

        const auto after = [&](const QString &script, const QString &list) {
            scene.run(script);
            const QString look = lookOf(scene.settled());
            const QString same = "(list => wall.materials.length === list.length && list.every((each, i) => "
                                 "wall.materials[i] === each))(%1)";
            return scene.run(same.arg(list)).toBool() ? look : "another list";
        };
        QCOMPARE(after("wall.materials[0].diffuseColor = 'magenta'", "[red]"), copyOf("magenta"));
        QCOMPARE(after("red.diffuseColor = 'red'; root.swapped = true", "[blue]"), copyOf("blue"));
        QCOMPARE(after("root.swapped = false", "[red]"), copyOf("red"));
        QCOMPARE(after("root.state = 'other'", "[blue]"), copyOf("cyan"));
        QCOMPARE(after("root.state = ''", "[red]"), copyOf("red"));
        // These writes and moves leave the list as it was, but Qt gives the renderer the app's materials again.
        QCOMPARE(after("root.swapped = true; root.swapped = false", "[red]"), copyOf("red"));
        QCOMPARE(after("holder.parent = null; holder.parent = view.scene", "[red]"), copyOf("red"));
        scene.run("holder.parent = null");
        scene.settled();
        QCOMPARE(after("holder.parent = view.scene", "[red]"), copyOf("red"));
        QCOMPARE(after("wall.materials = [loose]", "[loose]"), copyOf("lime"));
        QCOMPARE(after("wall.x = 1", "[loose]"), copyOf("lime"));
        QCOMPARE(after("wall.materials.push(blue)", "[loose, blue]"), copyOf("lime"));
        delete scene.object("loose");
        QCOMPARE(after("", "[blue]"), copyOf("blue"));
        QVERIFY(comesToRest(scene.window()));

        QCOMPARE(after("lenders.active = false", "[blue]"), "#0000ff of its own");
        // Qt's own connection is back, which takes a destroyed material out of the list.
        delete scene.object("blue");
        QCOMPARE(scene.run("wall.materials.length"), 0);
        QCOMPARE(at(scene.settled(), 50, 0), QColor(Qt::white));
    }

    // The app saves the list, sets a highlight, and restores the list once the copies are gone.
    void aSavedListOutlivesTheCopies_data() { addRows(); }
    void aSavedListOutlivesTheCopies()
    {
        QFETCH(QString, lenders);
        Scene scene(stage(lenders, "Node { id: memory; property var saved }"));
        scene.settled();
        scene.run("memory.saved = Array.from(wall.materials); wall.materials = [blue]");
        QCOMPARE(lookOf(scene.settled()), copyOf("blue"));
        scene.run("lenders.active = false");
        scene.settled();
        scene.run("wall.materials = memory.saved");
        COMPARE_COLOR(at(scene.settled(), 50, 0), Qt::red, 1);
    }

    void aHiddenViewComesToRestAndReturns_data() { addRows(); }
    void aHiddenViewComesToRestAndReturns()
    {
        QFETCH(QString, lenders);
        Scene scene(stage(lenders));
        scene.settled();
        scene.run("view.visible = false; root.swapped = true");
        QVERIFY(comesToRest(scene.window()));
        scene.run("view.visible = true");
        QCOMPARE(lookOf(scene.settled()), copyOf("blue"));

        // From Qt 6.10, a view draws no models after a new scene graph unless a shadow repairs it.
        QFETCH(bool, shadowed);
        if (shadowed || !runsQt(10))
            renewSceneGraph(scene.window());
        QCOMPARE(lookOf(scene.settled()), copyOf("blue"));
    }

    // The node's children are destroyed in their order, so the model and the lenders outlive the first material.
    void aNodeMayGoWithItsMaterials_data() { addRows(); }
    void aNodeMayGoWithItsMaterials()
    {
        QFETCH(QString, lenders);
        Scene scene(
            stage({},
                  "Node { id: doomed; property int unused; DefaultMaterial { id: first }" + lenders
                      + "DefaultMaterial { id: second } Model { source: '#Cube'; materials: [first, second] } }"));
        scene.settled();
        delete scene.object("doomed");
        COMPARE_COLOR(at(scene.settled(), 50, 0), Qt::red, 1);
    }

    void anItemOnAReceiverTakesClicks()
    {
        Scene scene(
            stage("CastShadow3D {}", R"(DefaultMaterial { id: screen; diffuseMap: Texture { sourceItem: Rectangle {
            width: 64; height: 64; MouseArea { anchors.fill: parent; onClicked: root.swapped = true } } } }
            Component.onCompleted: wall.materials = [screen])"));
        COMPARE_COLOR(at(scene.settled(), 50, 0), Qt::black, 1);
        QTest::mouseClick(scene.window(), Qt::LeftButton, {}, {150, 75});
        QVERIFY(scene.run("root.swapped").toBool());
    }

    void aRuntimeLoaderReloads_data() { addRows(); }
    void aRuntimeLoaderReloads()
    {
        if (!canImport())
            QSKIP("This Qt has no asset importer");
        QFETCH(QString, lenders);
        const QTemporaryDir folder;
        for (const auto &[name, color] : {std::pair("red", QJsonArray{1, 0, 0, 1}), {"blue", QJsonArray{0, 0, 1, 1}}}) {
            const QJsonObject surface{{"baseColorFactor", color}, {"metallicFactor", 0}};
            writeGltf(folder.filePath(QString(name) + ".gltf"), "plain", {{"pbrMetallicRoughness", surface}});
        }
        Scene scene("import QtQuick3D.AssetUtils\n"
                    + stage(lenders,
                            "RuntimeLoader { id: loader; y: -150; z: -12; scale: Qt.vector3d(9, 9, 1) }"
                            "Component.onCompleted: holder.visible = false"));
        for (const char *name : {"red", "blue", "red"}) {
            scene.run(QString("loader.source = 'file:%1/%2.gltf'").arg(folder.path(), name));
            const QImage picture = scene.settled();
            COMPARE_COLOR(at(picture, 50, 0), Qt::black, 1);
            QFETCH(bool, shadowed);
            QVERIFY(!shadowed || (at(picture, 0, 50).red() > at(picture, 0, 50).blue()) == (name[0] == 'r'));
        }
    }
};

QTEST_MAIN(TestLoans)
#include "tst_loans.moc"
