// Casters that Qt draws otherwise than their mesh says: with many morph targets, with instances that their distance
// hides, and broken into particles.
#include "materialscenes.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QTemporaryDir>

namespace {

// A shadow falls as far to the right as its caster is above the ground.
const QString stage = slab(0, 0, 900, 900, "materials: white") + "DirectionalLight { eulerRotation.y: -45 }";

// The rows check a pixel at `reach` to the right of the middle of a square, which is 20 wide and 40 above the ground.
void addShadows()
{
    QTest::addColumn<QString>("holder");
    QTest::addColumn<int>("reach");
    const QString cast = "CastShadow3D { color: 'black'; softness: 0 }";
    QTest::newRow("cast") << "Node {" + cast << 40;
    QTest::newRow("cast in a layer") << "ShadowLayer {" + cast << 40;
    QTest::newRow("contact") << "ShadowLayer { contentVisible: false; ContactShadow3D { color: 'black'; "
                                "eulerRotation.x: 90; range: 1e4; softness: 0 }"
                             << 0;
    QTest::newRow("drop") << "Node { DropShadow3D { color: 'black'; horizontalOffset: 40; blur: 0 }" << 40;
    QTest::newRow("ink") << "Node { Outline3D { width: 8 }" << 12;
}

// Whether each of these rows of the picture has a shadow at x, as a string of 1 and 0.
QString shadowsAt(const QImage &picture, int x, const QList<int> &rows)
{
    QString found;
    for (const int y : rows)
        found += difference(at(picture, x, y), Qt::black) <= 8 ? '1' : at(picture, x, y) == Qt::white ? '0' : '?';
    return found;
}

} // namespace

class TestReshaped : public QObject
{
    Q_OBJECT

private slots:
    void everyMorphTargetMovesTheShadow_data() { addShadows(); }
    void everyMorphTargetMovesTheShadow()
    {
        QFETCH(const QString, holder);
        QFETCH(const int, reach);
        QList<Vertex> square;
        for (const QVector3D corner : {QVector3D(-1, -1, 0), {1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, 1, 0}, {-1, 1, 0}})
            square.append({10 * corner, {0, 0, 1}, {}});
        const QTemporaryDir folder;
        const QString mesh = folder.filePath("square.mesh");
        writeMesh(mesh, square, {}, {{9, 0, 0}, {9, 0, 0}, {9, 0, 0}, {9, 0, 0}, {0, -25, 0}, {0, -50, 0}});
        // Qt's importer writes the targets in this way, with two attributes each.
        QString targets;
        for (int i = 1; i <= 6; ++i)
            targets += QString("MorphTarget { id: t%1; attributes: MorphTarget.Position | MorphTarget.Normal }").arg(i);
        Scene scene(flatView(stage + targets + holder + "Model { y: 40; z: 40; source: '"
                             + QUrl::fromLocalFile(mesh).toString()
                             + "'; materials: red;"
                               "morphTargets: [t1, t2, t3, t4, t5, t6] } }"));
        const QList<int> rows{40, 15, -10};
        QCOMPARE(shadowsAt(scene.settled(), reach, rows), "100");
        scene.run("t5.weight = 1");
        QCOMPARE(shadowsAt(scene.frame(), reach, rows), "010");
        scene.run("t5.weight = 0; t6.weight = 1");
        QCOMPARE(shadowsAt(scene.frame(), reach, rows), "001");
    }

    void onlyTheInstancesThatAreSeenCast_data() { addShadows(); }
    // The instances are 460, 461.7 and 466.9 from the camera.
    void onlyTheInstancesThatAreSeenCast()
    {
        if (!runsQt(5))
            QSKIP("Instances have levels of detail from Qt 6.5");
        QFETCH(const QString, holder);
        QFETCH(const int, reach);
        Scene scene(
            flatView(stage + holder
                     + "Model { id: model; source: '#Rectangle'; scale: Qt.vector3d(0.2, 0.2, 1); materials: red;"
                       "instancingLodMax: 464; instancing: InstanceList { instances: ["
                       "InstanceListEntry { position: Qt.vector3d(0, 0, 40) },"
                       "InstanceListEntry { position: Qt.vector3d(0, 40, 40) },"
                       "InstanceListEntry { position: Qt.vector3d(0, 80, 40) }] } } }"),
            {200, 240});
        QCOMPARE(shadowsAt(scene.settled(), reach, {0, 40, 80}), "110");
        // Qt chooses the instances anew only when the camera moves.
        const auto after = [&](const QString &change) {
            scene.run(change + "; camera.z += 0.1");
            const int up = scene.run("camera.y").toInt();
            return shadowsAt(scene.frame(), reach, {-up, 40 - up, 80 - up});
        };
        QCOMPARE(after("camera.y = 80"), "011");
        QCOMPARE(after("model.instancingLodMin = 461"), "010");
        QCOMPARE(after("model.instancingLodMax = -1"), "110");
        QCOMPARE(after("model.instancingLodMin = 0"), "111");
    }

    // Qt tells nobody where the fragments are, so they cannot cast. The unbroken mesh must not cast in their place.
    void aModelThatHasExplodedLeavesNoGhost_data() { addShadows(); }
    void aModelThatHasExplodedLeavesNoGhost()
    {
        QFETCH(const QString, holder);
        QFETCH(const int, reach);
        Scene scene("import QtQuick3D.Particles3D; " + flatView(stage + holder + R"(
            ParticleSystem3D { id: system; running: false; z: 40
                Model { source: '#Rectangle'; y: 40; scale: Qt.vector3d(0.2, 0.2, 1); materials: red }
                ModelBlendParticle3D { id: fragments; modelBlendMode: ModelBlendParticle3D.Explode
                    delegate: Model { source: '#Rectangle'; scale: Qt.vector3d(0.2, 0.2, 1); materials: red } }
                ParticleEmitter3D { particle: fragments; lifeSpan: 9000; emitBursts: EmitBurst3D { amount: 2 }
                    velocity: VectorDirection3D { direction: Qt.vector3d(0, -400, 0) } } } })"));
        scene.settled();
        scene.run("system.time = 1000");
        QTRY_COMPARE(at(scene.frame(), 0, 0), QColor(Qt::white));
        QCOMPARE(shadowsAt(scene.frame(), reach, {40, 0}), "10");
    }
};

QTEST_MAIN(TestReshaped)
#include "tst_reshaped.moc"
