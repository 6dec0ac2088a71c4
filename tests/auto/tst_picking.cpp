// View3D's newer picking calls find the models in layers as they find those in plain Nodes.
#include "reference.h"
#include "scene.h"

namespace {

// Three slabs behind each other, and one to each side. %1 is the type of the two nodes that hold some of them.
QString slabsIn(const QString &type, const QString &camera)
{
    const auto named = [](const QString &name, int x, int z) {
        return slab(x, 10, 30, 30,
                    QString("id: %1; objectName: '%1'; z: %2; pickable: true; materials: black").arg(name).arg(z));
    };
    return flatView("function names(hits) { return Array.from(hits, hit => hit.objectName).sort().join(' ') }"
                    "camera: "
                    + camera + type + " { " + named("top", 0, 10) + named("middle", 0, 0) + "}" + type + " { "
                    + named("left", -70, 0) + "}" + named("last", 0, -10) + named("right", 70, 0));
}

} // namespace

class TestPicking : public QObject
{
    Q_OBJECT

private slots:
    void aRayIsAskedOfOneModel()
    {
        Scene scene(slabsIn("ShadowLayer", "camera; "));
        scene.settled();
        const QString ray = "view.rayPick(Qt.vector3d(3, 5, 100), Qt.vector3d(0, 0, -1)%1).objectHit";
        QCOMPARE(scene.object(ray.arg("")), scene.object("top"));
        for (const QString id : {"middle", "last"})
            QCOMPARE(scene.object(ray.arg(", " + id)), scene.object(id));
        QCOMPARE(scene.object(ray.arg(", right")), nullptr);
    }

    void aRectangleFindsWhatItDoesInPlainNodes()
    {
        // With an orthographic camera, Qt finds nothing in a plain View3D.
        const QString camera = "PerspectiveCamera { z: 130 } ";
        Scene scene(slabsIn("ShadowLayer", camera));
        scene.settled();
        const QString question = "view.names(view.pickInRect(Qt.point(%1), Qt.point(%2)))";
        if (!runsQt(11)) {
            expectWarning(1, "pickInRect finds nothing.*6.11");
            QCOMPARE(scene.run(question.arg("0, 0", "200, 150")).toString(), "");
            return;
        }
        Scene plain(slabsIn("Node", camera).replace("ShadowView", "View3D"));
        plain.settled();
        const QList<QStringList> rows{{"1, 1", "199, 149", "last left middle right top"},
                                      {"199, 149", "1, 1", "last left middle right top"},
                                      {"1, 1", "60, 149", "left"},
                                      {"25, 60", "35, 70", "left"},
                                      {"70, 30", "199, 100", "last middle right top"},
                                      {"1, 110", "199, 149", ""},
                                      {"52, 30", "75, 100", ""}};
        for (const QStringList &row : rows) {
            QCOMPARE(plain.run(question.arg(row[0], row[1])).toString(), row[2]);
            QCOMPARE(scene.run(question.arg(row[0], row[1])).toString(), row[2]);
        }
    }

    void theClosestPointOfAllViewsWins()
    {
        Scene scene(slabsIn("ShadowLayer", "camera; "));
        scene.settled();
        const auto closest = [&](const QString &origin, const QString &more) {
            return scene.object(QString("view.closestPointPick(Qt.vector3d(%1), %2).objectHit").arg(origin, more));
        };
        if (!runsQt(11)) {
            expectWarning(1, "closestPointPick finds nothing.*6.11");
            QCOMPARE(closest("0, 0, 20", "50"), nullptr);
            return;
        }
        QCOMPARE(closest("0, 0, 20", "50"), scene.object("top"));
        QCOMPARE(closest("0, 0, -20", "50"), scene.object("last"));
        QCOMPARE(closest("-45, 0, 0", "50"), scene.object("left"));
        QCOMPARE(closest("0, 0, 20", "50, middle"), scene.object("middle"));
        QCOMPARE(closest("0, 0, 20", "50, last"), scene.object("last"));
        QCOMPARE(closest("0, 0, 20", "5"), nullptr);
    }
};

QTEST_MAIN(TestPicking)
#include "tst_picking.moc"
