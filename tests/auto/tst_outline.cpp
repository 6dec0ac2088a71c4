// Outline3D: where its lines are, how wide, and what hides them. Most scenes are white on white, under black ink.
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QMatrix4x4>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace {

// `content` and the outline `ink`, in a layer or in the scene.
QString inked(bool inLayer, const QString &content, const QString &ink = {}, const QString &others = {})
{
    const QString holder = "{ id: holder; Outline3D { id: ink; " + ink + "}" + content + "}" + others;
    return inLayer ? flatView("ShadowLayer " + holder) : plainView("Node " + holder);
}

QString solid(const char *mesh, const QString &more = {})
{
    return QString("Model { id: model; source: '#%1'; materials: white; %2 }").arg(mesh, more);
}

double distanceTo(const QLineF &line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

// The most that the picture differs from lines of this width. All is in px: a line that is half a px off gives 0.5.
double errorOf(const QImage &picture, double width, const QList<QLineF> &lines)
{
    const double ratio = picture.devicePixelRatio();
    const Plane expected(picture.size(), [&](int x, int y) {
        double far = 1e9;
        for (const QLineF &line : lines)
            far = std::min(far, ratio * distanceTo(line, QPointF(x + 0.5, y + 0.5) / ratio));
        return std::clamp(ratio * width / 2 + 0.5 - far, 0.0, 1.0);
    });
    return difference(Plane::darkness(picture), expected) / 255 / ratio;
}

QList<QLineF> sidesOf(const QRectF &rect)
{
    return {{rect.topLeft(), rect.topRight()},
            {rect.topRight(), rect.bottomRight()},
            {rect.bottomRight(), rect.bottomLeft()},
            {rect.bottomLeft(), rect.topLeft()}};
}

// The ink along a line, in px.
double inkAlong(const QImage &picture, const QLineF &line)
{
    const Plane drawn = Plane::darkness(picture);
    const int steps = 400;
    double sum = 0;
    for (int i = 0; i < steps; ++i)
        sum += drawn.sample(line.pointAt((i + 0.5) / steps) * picture.devicePixelRatio());
    return sum * line.length() / steps;
}

// The edges of a #Cube that are seen from (0, 0, 500) with a field of view of 20 degrees; or only its silhouette.
QList<QLineF> edgesOfCube(const QMatrix4x4 &pose, bool withCreases)
{
    const QVector3D eye(0, 0, 500);
    const auto seen = [&](const QVector3D &local) {
        const QVector3D point = pose.map(local) - eye;
        return QPointF(100, 75) + QPointF(point.x(), -point.y()) * 75 / std::tan(qDegreesToRadians(10.0)) / -point.z();
    };
    const auto faces = [&](const QVector3D &middle) {
        return QVector3D::dotProduct(pose.mapVector(middle), eye - pose.map(middle)) > 0;
    };
    QList<QLineF> edges;
    for (int i = 0; i < 12; ++i) {
        std::array<QVector3D, 3> axes;
        for (int j = 0; j < 3; ++j)
            axes.at(j)[(i + j) % 3] = 50;
        const QVector3D one = axes[1] * (i / 3 % 2 == 0 ? 1 : -1);
        const QVector3D other = axes[2] * (i < 6 ? 1 : -1);
        if (withCreases ? faces(one) || faces(other) : faces(one) != faces(other))
            edges.append({seen(one + other - axes[0]), seen(one + other + axes[0])});
    }
    return edges;
}

const QString perspective = "camera: eye; PerspectiveCamera { id: eye; z: 500; fieldOfView: 20 }";

} // namespace

class TestOutline : public QObject
{
    Q_OBJECT

    static void addPlaces()
    {
        QTest::addColumn<bool>("inLayer");
        QTest::newRow("in the scene") << false;
        QTest::newRow("in a layer") << true;
    }

private slots:
    void aLineHasItsWidth_data() { addPlaces(); }
    void aLineHasItsWidth()
    {
        QFETCH(const bool, inLayer);
        Scene scene(inked(inLayer, solid("Rectangle"), {}, perspective));
        scene.settled();
        QRandomGenerator random(14);
        for (const double width : {2.0, 0.5, 1.0, 1.5, 2.0, 2.0, 2.5, 3.0, 5.0, 8.5, 17.0, 32.0, 64.0}) {
            // At any distance it is 100 px wide, and its right side is 50 px from the view's middle.
            const double angle = width == 2 ? random.bounded(4.0) : random.bounded(360.0);
            const double distance = 20 * std::pow(300, random.bounded(1.0));
            const double size = distance * std::tan(qDegreesToRadians(10.0)) / 75;
            const QPointF way(std::cos(qDegreesToRadians(angle)), -std::sin(qDegreesToRadians(angle)));
            scene.run(QString("ink.width = %1; model.eulerRotation.z = %2; model.z = 500 - %3;"
                              "model.scale = Qt.vector3d(%4, %4, 1); model.x = %5; model.y = %6")
                          .arg(width)
                          .arg(angle)
                          .arg(distance)
                          .arg(size)
                          .arg(-50 * size * way.x())
                          .arg(50 * size * way.y()));
            const QImage picture = scene.frame();
            for (int along = -9; along <= 9; ++along) {
                const QPointF middle = QPointF(100, 75) + along * QPointF(-way.y(), way.x());
                const QPointF reach = way * (width / 2 + 4);
                COMPARE_NEAR(inkAlong(picture, {middle - reach, middle + reach}), width, 0.35);
                // It is centred.
                COMPARE_NEAR(inkAlong(picture, {middle, middle + reach}), width / 2, 0.35);
            }
        }
    }

    void aCubeHasItsEdgesAndNoOthers_data() { addPlaces(); }
    void aCubeHasItsEdgesAndNoOthers()
    {
        QFETCH(const bool, inLayer);
        Scene scene(inked(inLayer, solid("Cube", "scale: Qt.vector3d(0.8, 0.8, 0.8)"), {}, perspective));
        scene.settled();
        QRandomGenerator random(3);
        for (int i = 0; i < 12; ++i) {
            const double width = std::array{2, 2, 4, 12}.at(i % 4);
            const int crease = std::array{40, 88, 91}.at(i % 3);
            const auto turn = [&] { return float(90 * random.bounded(4) + 20 + random.bounded(50)); };
            const QVector3D angles{turn(), turn(), float(random.bounded(360))};
            scene.run(QString("ink.width = %1; ink.creaseAngle = %2; model.eulerRotation = Qt.vector3d(%3, %4, %5)")
                          .arg(width)
                          .arg(crease)
                          .arg(angles.x())
                          .arg(angles.y())
                          .arg(angles.z()));
            const QImage picture = scene.frame();
            keep(picture, QString("outline cube %1").arg(i));
            const auto pose = scene.run("model.sceneTransform").value<QMatrix4x4>();
            // The tip of a corner can be a diagonal of half a px from where it is last seen.
            COMPARE_NEAR(errorOf(picture, width, edgesOfCube(pose, crease < 90)), 0, M_SQRT1_2);
        }
    }

    void aSphereHasOnlyItsRim()
    {
        Scene scene(inked(false, solid("Sphere")));
        scene.settled();
        for (const auto &[scale, width] : {std::pair(1.2, 2), {1.2, 16}, {0.3, 2}, {0.3, 5}}) {
            scene.run(QString("ink.width = %1; model.scale = Qt.vector3d(%2, %2, %2)").arg(width).arg(scale));
            const QImage picture = scene.frame();
            // Qt's sphere is a little out of round.
            for (int angle = 0; angle < 360; ++angle) {
                const auto ray = [&](double length) { return QLineF::fromPolar(length, angle).translated(100, 75); };
                COMPARE_NEAR(inkAlong(picture, ray(74)), width, 0.5);
                QCOMPARE(inkAlong(picture, ray(49 * scale - width / 2.0 - 2)), 0);
            }
        }
    }

    void aCoarseMeshHasCreasesOnlyWhereItIsShadedSo()
    {
        const QTemporaryDir folder;
        Scene scene(inked(false, solid("Cube", "y: -45; scale: Qt.vector3d(3, 3, 3); eulerRotation.y: 45")));
        for (const bool smooth : {false, true}) {
            // Round the y axis, the box is a cylinder of four sides.
            QList<Vertex> vertices = boxTriangles();
            for (Vertex &vertex : vertices) {
                const QVector3D outwards(std::copysign(1.F, vertex.position.x()), 0,
                                         std::copysign(1.F, vertex.position.z()));
                vertex.normal = smooth && std::abs(vertex.normal.y()) < 0.5 ? outwards.normalized() : vertex.normal;
            }
            const QString file = folder.filePath(smooth ? "smooth.mesh" : "hard.mesh");
            writeMesh(file, vertices);
            scene.run("model.source = '" + QUrl::fromLocalFile(file).toString() + "'");
            COMPARE_NEAR(inkAlong(scene.settled(), {20, 75, 180, 75}), smooth ? 4 : 6, 0.2);
        }
    }

    void aFloorHasOnlyItsHorizon()
    {
        Scene scene(inked(false, solid("Rectangle", "eulerRotation.x: -90; scale: Qt.vector3d(2000, 2000, 1)"), {},
                          "camera: eye; PerspectiveCamera { id: eye; clipNear: 0.1; clipFar: 2e5 }"));
        scene.settled();
        for (const double height : {100.0, 10.0, 0.5}) {
            for (const int roll : {0, 31}) {
                scene.run(QString("eye.y = %1; eye.eulerRotation.z = %2").arg(height).arg(roll));
                const QLineF horizon = QTransform::fromTranslate(100, 75).rotate(roll).map(QLineF(-300, 0, 300, 0));
                COMPARE_NEAR(errorOf(scene.frame(), 2, {horizon}), 0, 0.5);
            }
        }
    }

    void aPartBeforeAParallelOneHasItsEdge()
    {
        Scene scene(
            inked(false, slab(0, 0, 900, 900, "materials: white") + slab(0, 0, 60, 40, "id: part; materials: white")));
        // With no gap they are one surface.
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
        for (const int gap : {1, 5, 300}) {
            scene.run(QString("part.z = %1").arg(gap));
            COMPARE_NEAR(errorOf(scene.frame(), 2, sidesOf({70, 55, 60, 40})), 0, 0.5);
        }
    }

    void linesDoNotFlicker()
    {
        Scene scene(inked(
            false,
            solid("Cube", "x: -35; scale: Qt.vector3d(0.5, 0.5, 0.5); eulerRotation: Qt.vector3d(25, 30, 2)")
                + "Model { source: '#Sphere'; x: 15; z: -60; scale: Qt.vector3d(0.7, 0.7, 0.7); materials: white }"));
        QImage before = scene.settled();
        const Plane first = Plane::darkness(before);
        for (int i = 1; i <= 20; ++i) {
            const QPointF moved(0.13 * i, 0.07 * i);
            scene.run(QString("holder.x = %1; holder.y = %2").arg(moved.x()).arg(-moved.y()));
            const QImage picture = scene.frame();
            const Plane now = Plane::darkness(picture);
            COMPARE_NEAR(now.sum() / first.sum(), 1, 0.01);
            COMPARE_NEAR(QLineF(now.centroid(), first.centroid() + moved).length(), 0, 0.25);
            // But where lines meet, no pixel changes by more than a move of half a px would change it.
            COMPARE_NEAR(pixelsApart(picture, before, 128), 0, 4);
            before = picture;
        }
    }

    void linesAreWholeAtTheViewsEdges_data() { addPlaces(); }
    void linesAreWholeAtTheViewsEdges()
    {
        QFETCH(const bool, inLayer);
        Scene scene(inked(inLayer, slab(0, 0, 400, 400, "id: model; materials: white"), "width: 20"));
        QCOMPARE(Plane::darkness(scene.settled()).sum(), 0);
        // Its edge lies within the view, and then all of it lies outside.
        for (const QPoint place : {QPoint(103, 0), QPoint(-305, 0), QPoint(0, 282), QPoint(296, -278)}) {
            scene.run(QString("model.x = %1; model.y = %2").arg(place.x()).arg(place.y()));
            const QImage picture = scene.frame();
            QVERIFY(Plane::darkness(picture).sum() > 20);
            COMPARE_NEAR(errorOf(picture, 20, sidesOf({place.x() - 100.0, -place.y() - 125.0, 400, 400})), 0, 0.5);
        }
    }

    void whatIsNearerHidesIt_data() { addPlaces(); }
    void whatIsNearerHidesIt()
    {
        QFETCH(const bool, inLayer);
        Scene scene(inked(inLayer, slab(0, 0, 60, 60, "materials: white"), "width: 12",
                          slab(30, 0, 40, 100, "id: wall; z: 4; materials: red")
                              + slab(0, 0, 900, 900, "z: -3; materials: white")));
        scene.run(inLayer ? "holder.depthTest = true" : "");
        QImage picture = scene.settled();
        const auto check = [&](const QColor &hidden) {
            for (const QPoint point : {QPoint(66, 75), QPoint(74, 75), QPoint(108, 41), QPoint(108, 49)})
                COMPARE_COLOR(picture.pixel(point), Qt::black, 0);
            for (const QPoint point : {QPoint(126, 75), QPoint(134, 75), QPoint(111, 41), QPoint(111, 49)})
                COMPARE_COLOR(picture.pixel(point), hidden, 1);
            COMPARE_COLOR(picture.pixel(120, 75), Qt::red, 0);
        };
        check(Qt::red);
        scene.run("ink.hiddenColor = '#800000ff'");
        picture = scene.frame();
        check({127, 0, 128});
        scene.run("wall.z = -2");
        COMPARE_COLOR(scene.frame().pixel(134, 75), Qt::black, 0);
    }

    // The floor is nearer than the edge that the line is centred on.
    void aFloorHidesNoneOfWhatStandsOnIt()
    {
        Scene scene(inked(false, solid("Cube", "y: 50"), "width: 10; hiddenColor: 'red'",
                          "camera: eye; PerspectiveCamera { id: eye; y: 150; z: 300; eulerRotation.x: -20 }"
                              + slab(0, 0, 900, 900, "id: floor; eulerRotation.x: -90; materials: white")));
        const QImage standing = scene.settled();
        keep(standing, "outline on a floor");
        scene.run("floor.visible = false");
        COMPARE_NEAR(difference(scene.frame(), standing), 0, 0);
        scene.run("floor.visible = true; floor.y = 30");
        QVERIFY(pixelsApart(scene.frame(), standing, 200) > 400);
    }

    void itIsAShadowLikeTheOthers_data() { addPlaces(); }
    void itIsAShadowLikeTheOthers()
    {
        QFETCH(const bool, inLayer);
        Scene scene(inked(inLayer, slab(0, 0, 60, 60, "id: model; materials: red"), "width: 10; color: '#00ffff'",
                          "HatchFill { id: lines; color: 'blue'; coverage: 1 }" + perspective));
        // 30 units are 25.5 px.
        const auto inside = [&] { return scene.settled().pixel(77, 75); };
        COMPARE_COLOR(inside(), Qt::cyan, 0);
        scene.run("ink.blendMode = Outline3D.Multiply");
        COMPARE_COLOR(inside(), Qt::black, 1);
        scene.run("ink.blendMode = Outline3D.Normal; ink.opacity = 0.5");
        COMPARE_COLOR(inside(), QColor(128, 128, 128), 2);
        scene.run("ink.opacity = 1; ink.fill = lines");
        COMPARE_COLOR(inside(), Qt::blue, 1);

        scene.run("ink.fill = null; ink.color = 'black'; model.materials = [white]; ink.units = Outline3D.SceneUnits");
        const QLineF across(50, 75, 100, 75);
        COMPARE_NEAR(inkAlong(scene.settled(), across), 8.51, 0.1);
        scene.run("eye.z = 1000");
        COMPARE_NEAR(inkAlong(scene.frame(), across), 4.25, 0.1);
        // The limit of 64 is in px. This line covers the model's 30 units, and 50 units outside the model.
        scene.run("ink.width = 100");
        COMPARE_NEAR(inkAlong(scene.frame(), across), 80 * 0.425, 0.5);
        scene.run("ink.width = 10; model.opacity = 0.4");
        COMPARE_NEAR(inkAlong(scene.frame(), across), 0.4 * 4.25, 0.1);
        scene.run("ink.width = 0");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
    }

    void anyCasterHasLines_data()
    {
        QTest::addColumn<QString>("caster");
        QTest::addColumn<QRectF>("edge");
        QTest::newRow("2D items")
            << "Node { Rectangle { x: -30; y: -20; width: 60; height: 40 } Item { width: 90; height: 70 } }"
            << QRectF(70, 55, 60, 40);
        QTest::newRow("a shader that moves it") << slab(
            0, 0, 100, 100,
            "materials: CustomMaterial { shadingMode: CustomMaterial.Unshaded; vertexShader: 'data/lifted.vert';"
            "fragmentShader: 'data/white.frag' }")
                                                << QRectF(50, 15, 100, 100);
        QTest::newRow("under faint glass")
            << slab(0, 0, 60, 40, "materials: white") + slab(0, 0, 900, 900, "z: 50; opacity: 0.01; materials: white")
            << QRectF(70, 55, 60, 40);
    }
    void anyCasterHasLines()
    {
        QFETCH(const QString, caster);
        QFETCH(const QRectF, edge);
        Scene scene(inked(false, caster, "width: 4"));
        COMPARE_NEAR(errorOf(scene.settled(), 4, sidesOf(edge)), 0, 0.5);
    }
};

QTEST_MAIN(TestOutline)
#include "tst_outline.moc"
