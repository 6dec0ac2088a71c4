#include "scene.h"

#include "core/beam.h"
#include "core/box.h"
#include "core/crop.h"
#include "core/hull.h"

#include <QQuaternion>
#include <QRandomGenerator>

using namespace Shadows3D;

class TestGeometry : public QObject
{
    Q_OBJECT

private slots:
    void aCroppedProjectionShowsEachPointInTheSamePlace()
    {
        QRandomGenerator random(1);
        QMatrix4x4 projection;
        projection.perspective(50, 1.6F, 10, 1000);
        for (int i = 0; i < 200; ++i) {
            const QRect area(random.bounded(-300, 800), random.bounded(-300, 500), random.bounded(1, 900),
                             random.bounded(1, 900));
            const QVector3D point(float(random.bounded(-200, 200)), float(random.bounded(-200, 200)),
                                  float(random.bounded(-900, -200)));
            const QPointF whole = (viewportTransform({800, 500}) * projection).map(point).toPointF();
            const QPointF part = (viewportTransform(area.size()) * croppedProjection(projection, {800, 500}, area))
                                     .map(point)
                                     .toPointF();
            QVERIFY((part + area.topLeft() - whole).manhattanLength() < 0.01);
        }
    }

    void aCropCoversWhatIsNeededInASizeThatQtCanMake()
    {
        QRandomGenerator random(2);
        for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
            QRect crop;
            for (int i = 0; i < 500; ++i) {
                const QRect needed(random.bounded(-300, 800), random.bounded(-300, 500), random.bounded(1, 900),
                                   random.bounded(1, 900));
                crop = fittedCrop(crop, needed, {{800, 500}, ratio, 4096});
                QVERIFY(crop.contains(needed));
                QVERIFY(crop.width() <= needed.width() * 1.25 + 34);
                QCOMPARE(textureSize(QSizeF(crop.size()).toSize() / ratio, ratio), crop.size());
            }
        }
    }

    void aHullHoldsWhatItsPlanesLeaveOfABox()
    {
        QRandomGenerator random(5);
        const auto any = [&] {
            return QVector3D{float(random.bounded(2.0) - 1), float(random.bounded(2.0) - 1),
                             float(random.bounded(2.0) - 1)};
        };
        for (int i = 0; i < 200; ++i) {
            const QVector3D half(1, 1, float(i % 2)); // every other box is flat
            QMatrix4x4 transform;
            transform.rotate(float(i), any());
            Hull hull({-half, half}, transform);
            Box ofCorners;
            for (const QVector3D &corner : hull.corners())
                ofCorners.include(corner);
            const Box bounds = projected({-half, half}, transform);
            QVERIFY((bounds.minimum - ofCorners.minimum).length() + (bounds.maximum - ofCorners.maximum).length()
                    < 1e-5);

            QList<QVector4D> planes;
            while (planes.size() < 8)
                hull.cut(planes.emplace_back(any().normalized(), float(0.2 + random.bounded(1.0))));
            const auto isKept = [&](const QVector3D &point, float margin) {
                return std::all_of(planes.cbegin(), planes.cend(), [&](const QVector4D &plane) {
                    return QVector4D::dotProduct(plane, {point, 1}) >= -margin;
                });
            };
            const std::vector<QVector3D> corners = hull.corners();
            for (const QVector3D &corner : corners) {
                const QVector3D inBox = transform.inverted().map(corner);
                QVERIFY(isKept(corner, 1e-5F) && distance({inBox, inBox}, {-half, half}) < 1e-5F);
            }
            for (int j = 0; j < 200; ++j) {
                const QVector3D point = transform.map(any() * half);
                const QVector3D direction = any();
                const auto isBeyond = [&](const QVector3D &corner) {
                    return QVector3D::dotProduct(corner - point, direction) >= -1e-5F;
                };
                QVERIFY(!isKept(point, 0) || std::any_of(corners.begin(), corners.end(), isBeyond));
            }
        }
    }

    void motionKeepsACropsSize()
    {
        QRect crop = fittedCrop({}, {0, 0, 101, 51}, {{800, 500}, 1, 4096});
        const QSize size = crop.size();
        for (int x = 0; x < 500; x += 7) {
            crop = fittedCrop(crop, {x, x / 3, 100 + x % 2, 50 + x % 2}, {{800, 500}, 1, 4096});
            QCOMPARE(crop.size(), size);
        }
    }

    void aSteadyCropCoversWhatIsSeenAndSeldomMoves()
    {
        QRect crop;
        int moves = 0;
        for (int x = -150; x < 850; ++x) {
            const QRectF needed(x, 100.5, 100, 60);
            const QRectF seen = needed & QRectF(0, 0, 800, 500);
            const QRect next = steadyCrop(crop, needed, {{800, 500}, 1.25, 4096});
            moves += std::exchange(crop, next) != next ? 1 : 0;
            QCOMPARE(crop.isEmpty(), seen.isEmpty());
            QVERIFY(seen.isEmpty() || QRectF(crop).contains(seen));
            QCOMPARE(QPoint(crop.width() % 4, crop.height() % 4), QPoint());
        }
        // Its margin is 24 texels.
        QVERIFY2(moves <= 900 / 24 + 20, qPrintable(QString::number(moves)));
    }

    void aHugeCropKeepsTheView()
    {
        const QRect crop = fittedCrop({}, {-50000, -100, 100000, 90000}, {{800, 500}, 1, 4096});
        QCOMPARE(crop.size(), QSize(4096, 4096));
        QVERIFY(crop.contains(QRect(0, 0, 800, 500)));
    }

    void aBeamCutsOutWhatIsInBothItAndTheBox()
    {
        QRandomGenerator random(3);
        const auto within = [&](float reach) {
            const auto one = [&] { return float(random.bounded(2.0) - 1) * reach; };
            return QVector3D{one(), one(), one()};
        };
        const Beam beam{-20, {-10, -15, 20, 30}, {-0.1, 0.05, 0.3, 0.1}};
        const auto isInBeam = [](const QVector3D &point, float slack) {
            const float along = point.z() + 20;
            return along >= -slack && std::abs(point.x() - 0.05 * along) <= 10 + 0.15 * along + slack
                && std::abs(point.y() - 0.1 * along) <= 15 + 0.05 * along + slack;
        };
        int hits = 0;
        for (int i = 0; i < 200; ++i) {
            QMatrix4x4 toLight;
            toLight.translate(within(60));
            toLight.rotate(QQuaternion::fromEulerAngles(within(180)));
            toLight.scale(within(2));
            Box cut;
            for (const QVector3D &corner : beam.cut({{-50, -50, -50}, {50, 50, 50}}, toLight)) {
                QVERIFY(isInBeam(corner, 0.01F));
                QVERIFY((Box{{-51, -51, -51}, {51, 51, 51}}.contains(toLight.inverted().map(corner))));
                cut.include(corner);
            }
            QVERIFY(cut.isEmpty() || mayTouch(beam.planes(toLight), {{-50, -50, -50}, {50, 50, 50}}));
            for (int j = 0; j < 500; ++j) {
                const QVector3D point = toLight.map(within(50));
                hits += isInBeam(point, -0.01F) ? 1 : 0;
                QVERIFY(cut.contains(point) || !isInBeam(point, -0.01F));
            }
        }
        QVERIFY(hits > 1000);
        QVERIFY(!mayTouch(beam.planes(), {{30, -5, -20}, {40, 5, 0}}));
    }

    void whatIsBehindTheEyeHasNoBounds()
    {
        QMatrix4x4 projection;
        projection.perspective(90, 1, 1, 100);
        QVERIFY(projected({{-1, -1, 1}, {1, 1, 2}}, projection).isEmpty());
        const Box through = projected({{1, -1, -10}, {2, 1, 10}}, projection);
        COMPARE_NEAR(through.minimum.x(), 0.1, 1e-5);
        QVERIFY(through.maximum.x() > 100);
    }
};

QTEST_APPLESS_MAIN(TestGeometry)
#include "tst_geometry.moc"
