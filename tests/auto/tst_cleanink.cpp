// Ink and shade under default settings: no loose dots or specks, no clots, and no jumps in motion.
#include "meshforms.h"
#include "reference.h"
#include "scene.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace {

// A smoothly shaded torus round the z axis, with as many segments round its tube as along it.
QList<Vertex> torus(int segments)
{
    QList<Vertex> vertices;
    for (int i = 0; i < segments * segments; ++i) {
        for (const QPoint corner : {QPoint(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            const auto angle = [&](int step) { return float(2 * M_PI * (step % segments) / segments); };
            const float along = angle(i / segments + corner.x());
            const float round = angle(i % segments + corner.y());
            const QVector3D outwards(std::cos(along), std::sin(along), 0);
            const QVector3D normal = std::cos(round) * outwards + QVector3D(0, 0, std::sin(round));
            vertices.append({45 * outwards + 20 * normal, normal, {}});
        }
    }
    return vertices;
}

// The bounds of each connected patch of values that are not faint. Patches with less than half a pixel are left out.
QList<QRect> patchesOf(const Plane &values)
{
    const QSize size = values.size();
    QList<QRect> patches;
    QList<bool> seen(qsizetype(size.width()) * size.height());
    for (int start = 0; start < seen.size(); ++start) {
        QRect bounds;
        double sum = 0;
        QList<QPoint> open{{start % size.width(), start / size.width()}};
        while (!open.isEmpty()) {
            const QPoint point = open.takeLast();
            if (values.at(point.x(), point.y()) < 0.05
                || std::exchange(seen[point.y() * size.width() + point.x()], true))
                continue;
            bounds |= QRect(point, point);
            sum += values.at(point.x(), point.y());
            for (int i = 0; i < 9; ++i)
                open.append(point + QPoint(i % 3 - 1, i / 3 - 1));
        }
        if (sum >= 0.5)
            patches.append(bounds);
    }
    return patches;
}

// Names the patches that fit into a square of `side` px.
QString smallOnes(const QList<QRect> &patches, int side)
{
    QString places;
    for (const QRect &patch : patches) {
        if (std::max(patch.width(), patch.height()) <= side)
            places += QString("(%1, %2) ").arg(patch.x()).arg(patch.y());
    }
    return places;
}

double inkIn(const QImage &picture, const QRect &area)
{
    return Plane::darkness(picture.copy(area)).sum();
}

QString ball(const QString &more)
{
    return "Model { source: '#Sphere'; materials: white; " + more + " }";
}

} // namespace

class TestCleanInk : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void addShapes()
    {
        QTest::addColumn<QString>("shape");
        const auto mesh = [this](int segments, const QString &more = {}) {
            const QString file = m_folder.filePath(QString("torus%1.mesh").arg(segments));
            writeMesh(file, torus(segments));
            return QString("Model { source: '%1'; materials: white; %2 }")
                .arg(QUrl::fromLocalFile(file).toString(), more);
        };
        QTest::newRow("smooth") << mesh(48);
        for (const int segments : {6, 9, 16})
            QTest::addRow("a torus of %d segments", segments) << mesh(segments);
        QTest::newRow("mirrored") << mesh(12, "scale.x: -1");
        // The two meet at 40 degrees, which is the creaseAngle.
        QTest::newRow("a sunk ball") << ball("") + ball("z: 33; scale: Qt.vector3d(0.6, 0.6, 0.6)");
        QTest::newRow("flush")
            << "Repeater3D { model: 9; Model { source: '#Cube'; materials: white; x: index % 3 * 30 - 30;"
               "y: Math.floor(index / 3) * 30 - 30; scale: Qt.vector3d(0.3, 0.3, 0.3) } }";
    }

    static QString turnable(const QString &shape, const QString &look)
    {
        return plainView("camera: eye; PerspectiveCamera { id: eye; z: 500; fieldOfView: 17 }" + look
                         + "Node { id: turned;" + shape + "}");
    }

    static void turn(Scene &scene, QRandomGenerator &random)
    {
        const std::array angles{random.bounded(360), random.bounded(360), random.bounded(360)};
        scene.run(
            QString("turned.eulerRotation = Qt.vector3d(%1, %2, %3)").arg(angles[0]).arg(angles[1]).arg(angles[2]));
    }

private slots:
    void initTestCase() { qmlRegisterType<BoxGeometry>("Boxes", 1, 0, "BoxGeometry"); }

    void noDotIsLoose_data() { addShapes(); }
    void noDotIsLoose()
    {
        QFETCH(const QString, shape);
        Scene scene(turnable(shape, "Outline3D {}"));
        scene.settled();
        QRandomGenerator random(29);
        for (int i = 0; i < 24; ++i) {
            turn(scene, random);
            const QImage picture = scene.frame();
            keep(picture, QString("dots %1 %2").arg(QTest::currentDataTag()).arg(i));
            const Plane ink = Plane::darkness(picture);
            QVERIFY(ink.sum() > 300);
            const QList<QRect> patches = patchesOf(ink);
            QCOMPARE(QString::number(i) + smallOnes(patches, 4), QString::number(i));
        }
    }

    void theShadeHasNoSpecks_data() { addShapes(); }
    void theShadeHasNoSpecks()
    {
        QFETCH(const QString, shape);
        Scene scene(turnable(
            shape,
            "Outline3D { color: 'white' } ToonStyle { material: ToonMaterial { shadowColor: 'black'; feather: 0 } }"
            "DirectionalLight { eulerRotation: Qt.vector3d(-40, -60, 0); CastShadow3D { softness: 0 } }"));
        scene.run("white.baseColor = 'red'");
        scene.settled();
        QRandomGenerator random(30);
        for (int i = 0; i < 40; ++i) {
            turn(scene, random);
            const QImage picture = scene.frame();
            keep(picture, QString("specks %1 %2").arg(QTest::currentDataTag()).arg(i));
            QVERIFY(inkIn(picture, picture.rect()) > 100);
            // A speck is a small patch of light. Along a contour, a true sliver of light can break up into pixels, but
            // there the white ink joins those.
            const Plane light(picture.size(), [&](int x, int y) { return qRed(picture.pixel(x, y)) / 255.0; });
            const QList<QRect> patches = patchesOf(light);
            QCOMPARE(QString::number(i) + smallOnes(patches, 3), QString::number(i));
        }
    }

    void inkChangesSmoothlyInASlowTurn_data() { addShapes(); }
    void inkChangesSmoothlyInASlowTurn()
    {
        QFETCH(const QString, shape);
        Scene scene(turnable(shape, "Outline3D {}"));
        scene.settled();
        double before = 0;
        double worst = 0;
        for (int i = 0; i < 60; ++i) {
            scene.run(QString("turned.eulerRotation = Qt.vector3d(40, %1, 10)").arg(25 + 0.25 * i));
            const double now = Plane::darkness(scene.frame()).sum();
            worst = std::max(worst, i > 0 ? std::abs(now / before - 1) : 0);
            before = now;
        }
        COMPARE_NEAR(worst, 0, 0.03);
    }

    void flushTilesHaveOnlyTheirHorizon()
    {
        Scene scene(
            plainView("camera: eye; PerspectiveCamera { id: eye; y: 1.6; clipNear: 0.01; clipFar: 20000 } Outline3D {}"
                      "Repeater3D { model: 100; Model { source: '#Cube'; materials: white; y: -0.5;"
                      "x: index % 10 * 1000 - 4990; z: Math.floor(index / 10) * 1000 - 4520;"
                      "scale: Qt.vector3d(10, 0.01, 10) } }"),
            {400, 300});
        scene.settled();
        QRandomGenerator random(31);
        for (int i = 0; i < 12; ++i) {
            scene.run(QString("eye.eulerRotation.y = %1").arg(random.bounded(360)));
            const QImage picture = scene.frame();
            keep(picture, QString("tiles %1").arg(i));
            QVERIFY(inkIn(picture, {0, 147, 400, 6}) > 600);
            QCOMPARE(inkIn(picture, {0, 153, 400, 147}), 0);
        }
    }

    // Full lines would leave 1 px of a finger, and none between two.
    void fingersStayFingers()
    {
        QString hand = slab(0, -30, 60, 30, "materials: white");
        for (int i = 0; i < 5; ++i)
            hand += slab(6 * i - 12.5, 5, 3, 40, "materials: white");
        const Plane ink = Plane::darkness(Scene(plainView("Outline3D {}" + hand)).settled());
        for (int i = 0; i < 5; ++i) {
            const int middle = 87 + 6 * i;
            const double left = ink.at(middle - 2, 70) + ink.at(middle - 1, 70);
            COMPARE_NEAR(left, 1.2, 0.3);
            QCOMPARE(ink.at(middle, 70), 0);
        }
        // The palm has its full line.
        COMPARE_NEAR(ink.at(100, 119) + ink.at(100, 120), 2, 0.02);
    }

    void aFarFigureKeepsOnlyItsSilhouette()
    {
        Scene scene(plainView(
            "Outline3D { id: ink } Node { id: figure; eulerRotation: Qt.vector3d(20, 30, 0);"
            "Model { source: '#Sphere'; materials: white } Repeater3D { model: 5; Model { source: '#Cube';"
            "materials: white; x: 12 * index - 45; y: index % 2 * 24; z: 42; scale: Qt.vector3d(0.2, 0.2, 0.2) } } }"));
        // What the lines inside add to the silhouette's, as a share of that.
        const auto innerShare = [&](double scale) {
            scene.run(QString("figure.scale = Qt.vector3d(%1, %1, %1); ink.silhouetteOnly = true").arg(scale));
            const double silhouette = Plane::darkness(scene.settled()).sum();
            scene.run("ink.silhouetteOnly = false");
            return Plane::darkness(scene.frame()).sum() / silhouette - 1;
        };
        QVERIFY(innerShare(1.3) > 0.5);
        COMPARE_NEAR(innerShare(0.2), 0, 0.05);
    }

    // A plate sinks into a wall at 4 degrees, so the step along its side runs out.
    void aLineEndsInATaper()
    {
        const QImage picture = Scene(plainView("Outline3D { width: 4 }" + slab(0, 0, 900, 900, "materials: white")
                                               + slab(0, -60, 160, 120, "eulerRotation.y: -4; materials: white")))
                                   .settled();
        double before = 0;
        for (int x = 90; x < 140; ++x) {
            const double width = inkIn(picture, {x, 65, 1, 20});
            QVERIFY2(width >= before - 0.05 && width <= before + 1.5,
                     qPrintable(QString("%1 after %2").arg(width).arg(before)));
            before = width;
        }
        COMPARE_NEAR(before, 4, 0.1);
    }

    // The weights of the box's joints add up to less than 1, as those of Qt's imports do.
    void aSkinHasTheLinesOfItsShape()
    {
        const auto drawn = [](const QString &form) {
            return Scene("import Boxes;"
                         + plainView("camera: eye; PerspectiveCamera { id: eye; z: 300; fieldOfView: 30 } Outline3D {}"
                                     + slab(0, 30, 160, 60, "z: 24; materials: white") + boxAs(form, "white")))
                .settled();
        };
        const QImage plain = drawn("plain");
        // The plate is flush with the box's front.
        QCOMPARE(inkIn(plain, {80, 60, 40, 30}), 0);
        COMPARE_NEAR(difference(drawn("skinned"), plain), 0, 16);
    }
};

QTEST_MAIN(TestCleanInk)
#include "tst_cleanink.moc"
