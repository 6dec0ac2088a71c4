// What the module passes on to a Qt that has it. Qt 6.11 cannot be had for the tests, so objects with the members that
// its documentation names stand in for its own.
#include "reference.h"
#include "scene.h"

#include "core/nodes.h"
#include "input/viewcalls.h"
#include "mirror/mirror.h"

using namespace Shadows3D;

class QQuick3DModel;
Q_DECLARE_OPAQUE_POINTER(QQuick3DModel *)

class NewerResult
{
    Q_GADGET
    Q_PROPERTY(QObject *objectHit MEMBER objectHit)
    Q_PROPERTY(float distance MEMBER distance)

public:
    QObject *objectHit = nullptr;
    float distance = 0;
};

// It shows one model, at one point of its own.
class NewerView : public QObject
{
    Q_OBJECT

public:
    NewerView(QPointF seenAt, QVector3D place) : m_seenAt(seenAt), m_place(place) { }

    Q_INVOKABLE QList<QObject *> pickInRect(const QPointF &start, const QPointF &end)
    {
        return QRectF(start, end).contains(m_seenAt) ? QObjectList{&model} : QObjectList();
    }
    Q_INVOKABLE NewerResult closestPointPick(const QVector3D &origin, float radius, QQuick3DModel *only)
    {
        const float distance = origin.distanceToPoint(m_place);
        return distance <= radius && (!only || static_cast<void *>(only) == &model) ? NewerResult{&model, distance}
                                                                                    : NewerResult();
    }
    Q_INVOKABLE NewerResult rayPick(const QVector3D &origin, const QVector3D &direction, QQuick3DModel *only)
    {
        return closestPointPick(origin, m_place.distanceToLine(origin, direction) < 1 ? 1e6 : -1, only);
    }

    QObject model;

private:
    QPointF m_seenAt;
    QVector3D m_place;
};

class NewerNode : public QObject
{
    Q_OBJECT
    Q_PROPERTY(int layers MEMBER layers NOTIFY layersChanged)

public:
    int layers = 1;

signals:
    void layersChanged();
};

namespace {

QObject *hitOf(const QVariant &result)
{
    return memberOf(result, "objectHit").value<QObject *>();
}

} // namespace

class TestLookups : public QObject
{
    Q_OBJECT

private slots:
    void aRectangleIsAskedOfEachViewInItsOwnPixels()
    {
        NewerView layer({20, 20}, {});
        NewerView background({150, 50}, {});
        // The layer's model is seen at 110, 50.
        const QList<ShownView> views{{&layer, {100, 40, 30, 30}, {2, 2}}, {&background, {0, 0, 200, 100}}};
        const auto found = [&](const QRectF &rect) {
            QObjectList objects;
            for (const QVariant &each : pickInRect(views, rect).toList())
                objects.append(each.value<QObject *>());
            return objects;
        };
        QCOMPARE(found({105, 45, 10, 10}), QObjectList{&layer.model});
        QCOMPARE(found({160, 60, -60, -20}), (QObjectList{&layer.model, &background.model}));
        QCOMPARE(found({112, 0, 80, 100}), QObjectList{&background.model});
        QVERIFY(found({15, 15, 10, 10}).isEmpty());
    }

    void theClosestPointOfAllViewsWins()
    {
        NewerView layer({}, {30, 0, 0});
        NewerView background({}, {0, 20, 0});
        const QList<ShownView> views{{&layer, {}}, {&background, {}}};
        QCOMPARE(hitOf(closestPointPick(views, {}, 100, nullptr)), &background.model);
        QCOMPARE(hitOf(closestPointPick(views, {25, 0, 0}, 100, nullptr)), &layer.model);
        QCOMPARE(hitOf(closestPointPick(views, {25, 0, 0}, 10, nullptr)), &layer.model);
        QCOMPARE(hitOf(closestPointPick(views, {}, 100, &layer.model)), &layer.model);
        const QVariant none = closestPointPick(views, {}, 10, nullptr);
        QVERIFY(none.isValid() && !hitOf(none));
    }

    void aRayIsAskedOfOneModel()
    {
        NewerView view({}, {0, 0, -5});
        QObject other;
        QCOMPARE(hitOf(rayPickModel(&view, {}, {0, 0, -1}, &view.model)), &view.model);
        QCOMPARE(hitOf(rayPickModel(&view, {}, {0, 0, -1}, &other)), nullptr);
    }

    void layersAreCopiedWhereThereAreAny()
    {
        NewerNode original;
        original.layers = 6;
        NewerNode proxy;
        new Mirror(&original, &proxy, Mirror::place);
        QCOMPARE(proxy.layers, 6);
        original.setProperty("layers", 8);
        QCOMPARE(proxy.layers, 8);
        setLayers(&proxy, 3);
        QCOMPARE(proxy.layers, 3);

        QObject older;
        setLayers(&older, 3);
        QVERIFY(!older.property("layers").isValid());
    }

    void anOlderQtPicksOneModelByRayAndNamesWhatItLacks()
    {
        const QString pickable = "pickable: true; materials: black; ";
        Scene scene(flatView("ShadowLayer { " + slab(0, 0, 40, 40, pickable + "id: top; z: 10")
                             + slab(0, 0, 40, 40, pickable + "id: middle") + "}"
                             + slab(0, 0, 40, 40, pickable + "id: last; z: -10")
                             + slab(60, 0, 40, 40, pickable + "id: beside")));
        scene.settled();
        const QString ray = "view.rayPick(Qt.vector3d(3, 5, 100), Qt.vector3d(0, 0, -1)%1).objectHit";
        QCOMPARE(scene.object(ray.arg("")), scene.object("top"));
        for (const QString id : {"middle", "last"})
            QCOMPARE(scene.object(ray.arg(", " + id)), scene.object(id));
        QCOMPARE(scene.object(ray.arg(", beside")), nullptr);

        const bool has = runsQt(11);
        for (const QString &function : has ? QStringList() : QStringList{"pickInRect", "closestPointPick"})
            expectWarning(1, function + " finds nothing.*6.11");
        QCOMPARE(scene.run("view.pickInRect(Qt.point(0, 0), Qt.point(200, 150)).length").toInt(), has ? 4 : 0);
        QCOMPARE(scene.object("view.closestPointPick(Qt.vector3d(0, 0, 20), 50).objectHit"),
                 has ? scene.object("top") : nullptr);
    }
};

QTEST_MAIN(TestLookups)
#include "tst_lookups.moc"
