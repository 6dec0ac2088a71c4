// The casters that share a mesh are drawn into a shadow map as the instances of one model.
#include "drawcounter.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QtQuick3D/QQuick3DInstancing>

namespace {

// What lies at z = 0 shades the wall 50 px to its right.
QString onStage(const QString &casters)
{
    return "import Testing\n"
        + plainView("DirectionalLight { eulerRotation.y: -45; CastShadow3D { color: 'black'; softness: 0 } }"
                    "PrincipledMaterial { id: plaster } PrincipledMaterial { id: hole; baseColor: '#20ffffff';"
                    "alphaMode: PrincipledMaterial.Mask }"
                    + slab(0, 0, 900, 900, "z: -50; materials: plaster; castsShadows: false") + casters);
}

// Whether the wall is shaded at this point of the scene.
bool isShadedAt(const QImage &picture, int x, int y)
{
    return difference(picture.pixelColor(100 + x, 75 - y), Qt::black) <= 1;
}

// The number of instances of each model in the hidden views that draws, or 0 for a model without a table.
QSet<int> instancesOfProxies(Scene &scene)
{
    QSet<int> counts;
    for (const QQuickItem *view : viewsIn(scene.window())) {
        QList<QQuick3DObject *> nodes{view->property("scene").value<QQuick3DObject *>()};
        for (qsizetype i = 0; i < nodes.size() && view != scene.root(); ++i) {
            nodes += nodes[i]->childItems();
            if (!nodes[i]->inherits("QQuick3DModel") || nodes[i]->property("source").toUrl().isEmpty())
                continue;
            int count = 0;
            if (auto *table = nodes[i]->property("instancing").value<QQuick3DInstancing *>())
                table->instanceBuffer(&count);
            counts.insert(count);
        }
    }
    return counts;
}

// Whether a view from the light has been drawn since the counter was last asked.
bool drewTile(DrawCounter &counter, Scene &scene)
{
    const QSet<const QQuickItem *> drawn = counter.takeViews();
    return std::any_of(drawn.begin(), drawn.end(), [&](const QQuickItem *view) {
        return view != scene.root() && view->property("camera").value<QObject *>()->inherits("QQuick3DCustomCamera");
    });
}

} // namespace

class TestBatches : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry"); }

    void modelsOfOneMeshShareAProxy()
    {
        Scene scene(onStage("Repeater3D { model: 7; Node { y: 20 * index - 60; Model { x: -50;"
                            "source: index < 4 ? '#Cube' : '#Sphere'; scale: Qt.vector3d(0.1, 0.1, 0.1);"
                            "materials: PrincipledMaterial { baseColor: Qt.hsla(index / 7, 1, 0.5, 1) } } } }"));
        const QImage picture = scene.settled();
        for (int y = -60; y <= 60; y += 10)
            QCOMPARE(isShadedAt(picture, 0, y), y % 20 == 0);
        QCOMPARE(instancesOfProxies(scene), (QSet{4, 3}));
    }

    void aChangeShowsInTheNextFrame_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("changeBack");
        // Where the shadow then is, of the middle of the first box's shadow, its corner, and 40 px below it.
        QTest::addColumn<QString>("shaded");
        QTest::newRow("a move") << "box.y = -40"
                                << "box.y = 0"
                                << "below";
        QTest::newRow("the parent's move") << "holder.y = -40"
                                           << "holder.y = 0"
                                           << "below";
        QTest::newRow("a pivot") << "box.pivot.y = 133"
                                 << "box.pivot.y = 0"
                                 << "below";
        QTest::newRow("hiding") << "holder.visible = false"
                                << "holder.visible = true"
                                << "";
        QTest::newRow("castsShadows") << "box.castsShadows = false"
                                      << "box.castsShadows = true"
                                      << "";
        QTest::newRow("another mesh") << "box.source = '#Sphere'"
                                      << "box.source = '#Cube'"
                                      << "middle";
        QTest::newRow("a mirror") << "holder.scale.y = -1; box.y = 40"
                                  << "holder.scale.y = 1; box.y = 0"
                                  << "below";
        QTest::newRow("another material") << "box.materials = [hole]"
                                          << "box.materials = [own]"
                                          << "";
        QTest::newRow("no material") << "box.materials = []"
                                     << "box.materials = [own]"
                                     << "";
        QTest::newRow("a material that is cut out")
            << "own.alphaMode = PrincipledMaterial.Mask; own.baseColor = '#20ff0000'"
            << "own.alphaMode = PrincipledMaterial.Default; own.baseColor = 'red'"
            << "";
        QTest::newRow("a colour that is clear") << "own.baseColor = '#00ff0000'"
                                                << "own.baseColor = 'red'"
                                                << "";
        QTest::newRow("instances") << "box.instancing = lower"
                                   << "box.instancing = null"
                                   << "below";
    }
    void aChangeShowsInTheNextFrame()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, changeBack);
        QFETCH(const QString, shaded);
        const QString cube = "Model { x: -50; source: '#Cube'; scale: Qt.vector3d(0.3, 0.3, 0.01); %1 }";
        Scene scene(onStage("Node { id: holder;" + cube.arg("id: box; materials: own") + "}"
                            + cube.arg("y: 45; materials: red")
                            + "PrincipledMaterial { id: own; baseColor: 'red' }"
                              "InstanceList { id: lower; instances: InstanceListEntry { position.y: -40 } }"));
        const auto shadowsAfter = [&](const QString &script) {
            scene.run(script + "; view.update(); camera.z += 1");
            const QImage picture = scene.frame();
            return QString(isShadedAt(picture, 0, 0) ? "middle" : "") + (isShadedAt(picture, 13, 13) ? "corner" : "")
                + (isShadedAt(picture, 0, -40) ? "below" : "") + (isShadedAt(picture, 0, 45) ? "" : ", other lost");
        };
        scene.settled();
        QCOMPARE(shadowsAfter(change), shaded);
        QCOMPARE(shadowsAfter(changeBack), "middlecorner");
    }

    // From its second change on, a material is compared with what it was.
    void aMaterialIsFollowedThroughManyChanges()
    {
        Scene scene(onStage(slab(-50, 0, 30, 30, "materials: own") + "PrincipledMaterial { id: own }"));
        scene.settled();
        for (const auto &[change, casts] : {std::pair("own.baseColor = 'red'", true),
                                            {"own.baseColor = 'blue'", true},
                                            {"own.baseColor = '#000000ff'", false},
                                            {"own.roughness = 0.5", false},
                                            {"own.alphaMode = PrincipledMaterial.Opaque", true},
                                            {"own.alphaMode = PrincipledMaterial.Mask", false},
                                            {"own.baseColor = 'blue'", true}}) {
            scene.run(change);
            QVERIFY2(isShadedAt(scene.frame(), 0, 0) == casts, change);
        }
    }

    void eachGeometryHasItsOwnBatch()
    {
        // A box is 36 x 30 x 24, and stands on its origin.
        Scene scene(onStage("Component { id: maker; BoxGeometry { form: 'plain' } } property Geometry made;"
                            "Model { id: first; x: -50; y: 20; materials: red }"
                            "Model { id: second; x: -50; y: -50; materials: red }"));
        for (int round = 0; round < 3; ++round) {
            scene.run("made = maker.createObject(view.scene); first.geometry = second.geometry = made");
            QImage picture = scene.settled();
            QVERIFY(isShadedAt(picture, 0, 35) && isShadedAt(picture, 0, -35));

            auto *geometry = qobject_cast<QQuick3DGeometry *>(scene.object("made"));
            QByteArray vertices = geometry->vertexData();
            for (qsizetype i = 0; i < vertices.size(); i += geometry->stride())
                reinterpret_cast<QVector3D *>(vertices.data() + i)->operator[](1) *= 0.3F;
            geometry->setVertexData(vertices);
            geometry->update();
            picture = scene.settled();
            QVERIFY(!isShadedAt(picture, 0, 35) && isShadedAt(picture, 0, 24) && isShadedAt(picture, 0, -46));
            delete geometry;
        }
        QVERIFY(!isShadedAt(scene.settled(), 0, 24));
    }

    void aTableDoesNotInheritTheBufferOfADestroyedOne()
    {
        Scene scene(onStage(slab(-50, 60, 20, 20, "materials: red")
                            + "Repeater3D { id: crowd; model: 0; Model { y: -900; source: '#Cube'; materials: red;"
                              "instancing: InstanceList { instances: InstanceListEntry { position.x: 30 } } } }"
                              "Repeater3D { id: row; model: 0; Model { x: -50; y: 5 * index - 60; materials: red;"
                              "scale.y: 0.1; geometry: BoxGeometry { form: 'plain' } } }"));
        for (const char *script : {"", "crowd.model = 100", "crowd.model = 0"}) {
            scene.run(script);
            scene.settled();
        }
        scene.run("row.model = 20");
        const QImage picture = scene.settled();
        for (int i = 0; i < 20; ++i)
            QVERIFY(isShadedAt(picture, 0, 5 * i - 58));
    }

    void aTileIsDrawnOnlyForItsOwnCasters_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("redraws");
        QTest::newRow("a caster moves") << "box.x += 1" << true;
        QTest::newRow("a model out of sight moves") << "far.x += 1" << false;
        QTest::newRow("a model out of sight grows") << "far.scale.y += 0.1" << false;
        QTest::newRow("a caster's colour changes") << "red.baseColor.g += 0.1" << false;
    }
    void aTileIsDrawnOnlyForItsOwnCasters()
    {
        QFETCH(const QString, change);
        QFETCH(const bool, redraws);
        Scene scene(onStage(slab(-50, 0, 30, 30, "id: box; materials: red")
                            + slab(-50, 5000, 30, 30, "id: far; materials: red")));
        DrawCounter counter(scene.window());
        scene.settled();
        scene.run(change);
        scene.settled();
        counter.takeViews();
        scene.run(change);
        QVERIFY(isShadedAt(scene.frame(), 0, 0));
        QCOMPARE(drewTile(counter, scene), redraws);
    }

    // The first move that leaves the tile gives it room for more.
    void aTileOutlastsACameraThatPansOverMoreCasters()
    {
        Scene scene(onStage("Repeater3D { model: 40;"
                            + slab(0, 0, 10, 10, "materials: red; position: Qt.vector3d(-50, 20 * index - 400, 0)")
                            + "}"));
        DrawCounter counter(scene.window());
        scene.settled();
        scene.settled();
        counter.takeViews();
        int draws = 0;
        for (int y = 4; y <= 40; y += 4) {
            scene.run(QString("camera.y = %1").arg(y));
            const QImage picture = scene.frame();
            QVERIFY(isShadedAt(picture, 0, 60 - y % 20) && !isShadedAt(picture, 0, 70 - y % 20));
            draws += int(drewTile(counter, scene));
        }
        QCOMPARE(draws, 1);
    }
};

QTEST_MAIN(TestBatches)
#include "tst_batches.moc"
