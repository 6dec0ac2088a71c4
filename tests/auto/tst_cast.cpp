#include "reference.h"
#include "scene.h"

#include "drawcounter.h"

#include <QMatrix4x4>
#include <QQmlListReference>

#include <optional>

namespace {

const QString wall = slab(0, 0, 1e4, 1e4, "id: wall; materials: white");
// It throws a shadow as far to the right as the gap is wide.
const QString sun = "DirectionalLight { id: sun; eulerRotation.y: -45 }";

QString casting(const QString &content, const QString &shadow = "softness: 0")
{
    return "ShadowLayer { id: caster; contentVisible: false; CastShadow3D { id: shadow; color: 'black';" + shadow + "}"
        + content + "}";
}

// How far along a ray it first meets a surface.
using Surface = std::function<std::optional<float>(QVector3D, QVector3D)>;

Surface block(QVector3D low, QVector3D high)
{
    return [=](QVector3D origin, QVector3D direction) -> std::optional<float> {
        float enter = 0;
        float leave = 1e9;
        for (int axis = 0; axis < 3; ++axis) {
            const float a = (low[axis] - origin[axis]) / direction[axis];
            const float b = (high[axis] - origin[axis]) / direction[axis];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        }
        return enter <= leave ? std::optional(enter) : std::nullopt;
    };
}

Surface ball(QVector3D centre, float radius)
{
    return [=](QVector3D origin, QVector3D direction) -> std::optional<float> {
        const float middle = QVector3D::dotProduct(centre - origin, direction);
        const float inside = radius * radius - (origin + middle * direction - centre).lengthSquared();
        return inside >= 0 ? std::optional(middle - std::sqrt(inside)) : std::nullopt;
    };
}

QString cube(QVector3D low, QVector3D high)
{
    const QVector3D middle = (low + high) / 2;
    const QVector3D scale = (high - low) / 100;
    return QString("Model { source: '#Cube'; materials: white; position: Qt.vector3d(%1, %2, %3); scale: "
                   "Qt.vector3d(%4, %5, %6) }")
        .arg(middle.x())
        .arg(middle.y())
        .arg(middle.z())
        .arg(scale.x())
        .arg(scale.y())
        .arg(scale.z());
}

} // namespace

class TestCast : public QObject
{
    Q_OBJECT

private slots:
    void castersThatSlideAreNotDrawnFromTheLightAgain_data()
    {
        QTest::addColumn<QString>("content");
        QTest::newRow("a model") << "Node { id: moved; z: 40;" + slab(0, 0, 30, 30) + "}";
        QTest::newRow("an item") << "Node { id: moved; z: 40; Rectangle { x: -15; y: -15; width: 30; height: 30 } }";
    }
    void castersThatSlideAreNotDrawnFromTheLightAgain()
    {
        QFETCH(const QString, content);
        Scene scene(flatView(wall + sun + casting(content)));
        DrawCounter counter(scene.window());
        const auto drawsFromLight = [&] {
            const QSet<const QQuickItem *> views = counter.takeViews();
            return std::any_of(views.begin(), views.end(), [](const QQuickItem *view) {
                return QQmlListReference(view->property("environment").value<QObject *>(), "effects").count() > 0;
            });
        };
        scene.settled();
        for (int step = 1; step <= 10; ++step) {
            scene.run(QString("moved.position = Qt.vector3d(%1, 0, %2)").arg(-3.3 * step).arg(40 + step));
            const Plane drawn = Plane::darkness(scene.frame());
            COMPARE_NEAR(drawn.centroid().x(), 100 - 3.3 * step + 40 + step, 0.3);
            QVERIFY(!drawsFromLight() || step <= 5);
        }
        scene.run("moved.scale.y = 2");
        COMPARE_NEAR(Plane::darkness(scene.frame()).sum(), 30 * 60, 40);
        QVERIFY(drawsFromLight());
    }

    void theShadowFollowsAModelIntoAnEmptyNode()
    {
        // An empty Node has no proxy, so the model's proxy gets a new parent.
        Scene scene(flatView(
            sun + wall + casting("Node { id: empty; y: 30 }" + slab(0, 0, 20, 20, "id: box; z: 10; materials: red"))));
        const QPoint middle = scene.settled().rect().center();
        COMPARE_COLOR(scene.settled().pixel(middle + QPoint(10, 0)), Qt::black, 3);
        scene.run("box.parent = empty");
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(middle + QPoint(10, 0)), Qt::white, 3);
        COMPARE_COLOR(image.pixel(middle + QPoint(10, -30)), Qt::black, 3);
    }

    void theEdgeIsWhereGeometryPutsIt_data()
    {
        QTest::addColumn<QString>("receiver");
        QTest::addColumn<QString>("light");
        QTest::addColumn<bool>("perspective");
        for (const char *receiver : {"wall", "huge floor", "steps", "sphere"}) {
            for (const char *light : {"DirectionalLight", "PointLight", "SpotLight"}) {
                for (const bool perspective : {false, true})
                    QTest::addRow("%s, %s, %s", receiver, light, perspective ? "perspective" : "orthographic")
                        << receiver << light << perspective;
            }
        }
    }
    void theEdgeIsWhereGeometryPutsIt()
    {
        QFETCH(const QString, receiver);
        QFETCH(const QString, light);
        QFETCH(const bool, perspective);
        QString models;
        QList<Surface> surfaces;
        const auto add = [&](QVector3D low, QVector3D high) {
            models += cube(low, high);
            surfaces.append(block(low, high));
        };
        if (receiver == "wall") {
            add({-500, -500, -50}, {500, 500, -10});
        } else if (receiver == "huge floor") {
            add({-5e4, -100, -5e4}, {5e4, -20, 5e4});
        } else if (receiver == "steps") {
            for (const float step : {0.F, 1.F, 2.F, 3.F})
                add({-500, -500, -500}, {500, -45 + 17 * step, 60 - 25 * step});
        } else {
            models = "Model { source: '#Sphere'; materials: white; position: Qt.vector3d(15, -30, -40); scale: "
                     "Qt.vector3d(1.4, 1.4, 1.4) }";
            surfaces.append(ball({15, -30, -40}, 70));
        }

        const QVector3D lamp(-90, 250, 260);
        const QVector3D low(-25, 20, 45);
        const QVector3D high(5, 45, 55);
        const QString camera =
            QString("%1Camera { id: camera; position: Qt.vector3d(0, 120, 207.846); eulerRotation.x: -30 }")
                .arg(perspective ? "Perspective" : "Orthographic");
        const QString lighting = light
            + "{ position: Qt.vector3d(-90, 250, 260); rotation: Quaternion.lookAt(position, Qt.vector3d(0, 0, 0));"
            + (light == "SpotLight" ? "coneAngle: 90; innerConeAngle: 80 }" : "}");
        Scene scene(flatView(models + lighting + casting(cube(low, high)))
                        .replace("OrthographicCamera { id: camera; z: 500 }", camera));
        const QImage image = scene.settled();
        keep(image, QTest::currentDataTag());

        QMatrix4x4 pose;
        pose.translate(0, 120, 207.846F);
        pose.rotate(-30, 1, 0, 0);
        const auto isShaded = [&](double x, double y) {
            const QVector3D across(float(x - 100), float(75 - y), 0);
            const QVector3D origin = pose.map(perspective ? QVector3D() : across);
            const QVector3D ray =
                pose.mapVector((perspective ? across : QVector3D()) - QVector3D(0, 0, 75 * std::sqrt(3.F)))
                    .normalized();
            float nearest = 1e9;
            for (const Surface &surface : surfaces)
                nearest = std::min(nearest, surface(origin, ray).value_or(1e9));
            const QVector3D point = origin + nearest * ray;
            return nearest < 1e9
                && block(low, high)(point, (light == "DirectionalLight" ? lamp : lamp - point).normalized())
                       .has_value();
        };
        // Every pixel that is more than 1 px from the true edge is on the right side of it.
        const Plane shadow = Plane::darkness(image);
        int shaded = 0;
        for (int y = 0; y < 150; ++y) {
            for (int x = 0; x < 200; ++x) {
                const bool expected = isShaded(x + 0.5, y + 0.5);
                shaded += expected ? 1 : 0;
                bool nearEdge = (shadow.at(x, y) > 0.5) == expected;
                for (int i = 0; i < 16 && !nearEdge; ++i)
                    nearEdge = isShaded(x + 0.5 + std::cos(i * M_PI / 8), y + 0.5 + std::sin(i * M_PI / 8)) != expected;
                QVERIFY2(nearEdge, qPrintable(QString("at %1, %2").arg(x).arg(y)));
            }
        }
        QVERIFY(shaded > 150);
    }

    void thePenumbraIsSoftnessTimesTheGap_data()
    {
        QTest::addColumn<QString>("content");
        QTest::newRow("model") << slab(0, 0, 400, 400, "pivot.x: 50; materials: black");
        QTest::newRow("2D item") << "Node { Rectangle { x: -400; y: -200; width: 400; height: 400 } }";
    }
    void thePenumbraIsSoftnessTimesTheGap()
    {
        QFETCH(const QString, content);
        Scene scene(flatView(wall + "DirectionalLight {}" + casting(content)));
        scene.settled();
        for (const auto &[softness, gap] :
             {std::pair(0.1, 30), {0.1, 70}, {0.1, 200}, {0.3, 45}, {0.5, 130}, {1.0, 37}}) {
            scene.run(QString("shadow.softness = %1; caster.z = %2").arg(softness).arg(gap));
            const Plane shadow = Plane::darkness(scene.frame());
            const auto crossing = [&](double level) { return shadow.crossing({0.5, 75}, {199, 75}, level); };
            COMPARE_NEAR((crossing(0.1) - crossing(0.9)) / (softness * gap), 1, 0.2);
            COMPARE_NEAR(crossing(0.5), 99.5, 0.5 + 0.03 * softness * gap);
            for (int x = 1; x < 200; ++x) {
                QVERIFY(shadow.at(x, 75) <= shadow.at(x - 1, 75) + 1 / 255.0);
                QVERIFY2(shadow.at(x - 1, 75) - shadow.at(x, 75) < 1.3 / (softness * gap) + 2 / 255.0,
                         qPrintable(QString("softness %1, gap %2, at %3").arg(softness).arg(gap).arg(x)));
                COMPARE_NEAR(shadow.at(x, 40), shadow.at(x, 75), 2 / 255.0);
            }
        }
    }

    void itIsSharpAndUnbrokenAtTheFoot()
    {
        Scene scene(flatView(wall + sun + casting(cube({-80, -20, 0}, {-60, 20, 140}), "softness: 0.1")));
        const QImage image = scene.settled();
        keep(image, "foot");
        const Plane shadow = Plane::darkness(image);
        for (int x = 40; x < 150; ++x)
            COMPARE_NEAR(shadow.at(x, 75), 1, 0.02);
        const auto width = [&](double x) {
            return shadow.crossing({x, 75}, {x, 0}, 0.1) - shadow.crossing({x, 75}, {x, 0}, 0.9);
        };
        QVERIFY(width(24) < 2.5);
        QVERIFY(width(140) > 10);
        QCOMPARE(shadow.at(17, 75), 0);
    }

    void theEdgeDoesNotCrawl()
    {
        Scene scene(flatView(
            wall + sun + casting(slab(-60, 0, 40, 40, "eulerRotation.z: 10; materials: black"), "softness: 0.05")));
        scene.settled();
        for (int i = 0; i < 20; ++i) {
            const double angle = 40 + i * 0.13;
            scene.run(QString("caster.z = 80; caster.x = %1; sun.eulerRotation.y = -%2; camera.x = %3")
                          .arg(i * 0.21)
                          .arg(angle)
                          .arg(i * 0.37));
            const double edge = 40 + i * 0.21 - i * 0.37 + 80 * std::tan(angle * M_PI / 180) + 20 / std::cos(M_PI / 18);
            COMPARE_NEAR(100 + Plane::darkness(scene.frame()).crossing({100, 75}, {199, 75}), edge, 0.3);
        }
    }

    void textAndGlassCastAndLookAsTheyDid()
    {
        const QString content = "Node { x: -95; y: 60; Text { text: 'HI'; font.pixelSize: 50; font.bold: true } }"
            + slab(-70, -40, 30, 30, "opacity: 0.5; materials: black");
        const QImage plain = Scene(flatView(wall + "Node { z: 100;" + content + "}")).settled();
        Scene scene(flatView(wall + sun + casting(content).replace("contentVisible: false", "z: 100")));
        const QImage image = scene.settled();
        keep(image, "text cast");
        keep(plain, "text plain");
        COMPARE_NEAR(difference(image.copy(0, 0, 98, 150), plain.copy(0, 0, 98, 150)), 0, 2);
        const Plane text = Plane::darkness(plain.copy(0, 0, 100, 85));
        const Plane cast = Plane::darkness(image.copy(100, 0, 100, 85));
        COMPARE_NEAR(cast.sum() / text.sum(), 1, 0.05);
        COMPARE_NEAR((cast.centroid() - text.centroid()).manhattanLength(), 0, 0.7);
        COMPARE_COLOR(image.pixel(130, 115), QColor(127, 127, 127), 2);
    }

    void onlyWhatIsBehindTheCasterAndReceivesIsShaded()
    {
        Scene scene(flatView(wall + "DirectionalLight {}" + casting(slab(0, 0, 180, 40, "z: 50; materials: black"))
                             + slab(-70, 0, 20, 100, "z: 90; materials: white")
                             + slab(-30, 0, 20, 100, "id: aloof; z: 20; receivesShadows: false; materials: white")
                             + slab(10, 0, 20, 100, "z: 20; materials: DefaultMaterial { diffuseColor: 'red' }")));
        const Plane shadow = Plane::darkness(scene.settled());
        QCOMPARE(shadow.at(30, 75), 0);
        QCOMPARE(shadow.at(70, 75), 0);
        QCOMPARE(shadow.at(90, 75), 1);
        COMPARE_COLOR(scene.frame().pixel(110, 75), Qt::black, 0);
        COMPARE_COLOR(scene.frame().pixel(110, 40), Qt::red, 1);
        scene.run("aloof.receivesShadows = true");
        COMPARE_COLOR(scene.frame().pixel(70, 75), Qt::black, 0);
    }

    void lowerLayersCatchItAtTheirOwnDepth()
    {
        Scene scene(flatView(sun + slab(0, 50, 400, 40, "materials: white")
                             + "ShadowLayer { z: 30; Node { Rectangle { x: -200; y: -20; width: 400; height: 40 } } }"
                             + "ShadowLayer {" + slab(0, -50, 400, 40, "z: 60; materials: white") + "}"
                             + casting(slab(-60, 0, 20, 400)).replace("id: caster;", "id: caster; z: 100;")));
        const Plane shadow = Plane::darkness(scene.settled());
        for (const auto &[y, gap] : {std::pair(25.0, 100), {75.0, 70}, {125.0, 40}})
            COMPARE_NEAR(shadow.crossing({0.5, y}, {199, y}) + 0.5, 30 + gap, 1);
        QVERIFY(std::isnan(shadow.crossing({0.5, 50}, {199, 50})));
    }

    // The limits that the manual states.
    void glassAndItemsInTheBackgroundCatchNothingAndNothingShields()
    {
        Scene scene(flatView(sun + slab(0, 50, 400, 40, "opacity: 0.9; materials: white")
                             + "Node { Rectangle { x: -200; y: -20; width: 400; height: 40 } }"
                             + slab(0, -50, 400, 40, "materials: white")
                             + slab(-30, -50, 50, 40, "z: 50; materials: white")
                             + casting(slab(-60, 0, 20, 400, "z: 100; materials: black"))));
        const Plane shadow = Plane::darkness(scene.settled());
        QCOMPARE(shadow.at(140, 25), 0);
        QCOMPARE(shadow.at(140, 75), 0);
        QCOMPARE(shadow.at(90, 125), 1);
        QCOMPARE(shadow.at(140, 125), 1);
    }

    void particlesThrowNoCastShadow()
    {
        Scene scene("import QtQuick3D.Particles3D;"
                    + flatView(wall + sun
                               + casting(slab(-60, 40, 20, 20, "z: 60; materials: black")
                                         + R"(ParticleSystem3D { running: false; time: 500
            SpriteParticle3D { id: sprite; maxAmount: 1; particleScale: 20 } ParticleEmitter3D { particle: sprite; x: -60; z: 60; lifeSpan: 5000; emitBursts: EmitBurst3D { amount: 1 } } })")));
        const Plane shadow = Plane::darkness(scene.settled());
        QCOMPARE(shadow.at(100, 35), 1);
        QCOMPARE(shadow.at(100, 75), 0);
    }

    void aSpotLightCastsOnlyWithinItsCone()
    {
        Scene scene(flatView(wall + "SpotLight { z: 200; coneAngle: 30; innerConeAngle: 25 }"
                             + casting(slab(0, 0, 120, 20, "z: 100; materials: black"))));
        const Plane shadow = Plane::darkness(scene.settled());
        QCOMPARE(shadow.at(140, 75), 1);
        QCOMPARE(shadow.at(156, 75), 0);
    }

    void aBadLightOrLayerDrawsNoGarbage_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("warning");
        QTest::newRow("hidden light") << "lamp.visible = false"
                                      << "no visible light";
        QTest::newRow("chosen light hidden") << "shadow.light = lamp; lamp.visible = false"
                                             << "Its light is hidden";
        QTest::newRow("deleted light") << "shadow.light = lamp; lamp.destroy()"
                                       << "no visible light";
        QTest::newRow("light behind the receiver") << "lamp.z = -200"
                                                   << "";
        QTest::newRow("light inside the caster") << "box.scale = Qt.vector3d(1, 1, 1); lamp.z = 100"
                                                 << "within the layer's bounds";
        QTest::newRow("empty layer") << "box.visible = false"
                                     << "";
        QTest::newRow("flat layer, edge on") << "box.scale = Qt.vector3d(0, 0.2, 0.2)"
                                             << "";
    }
    void aBadLightOrLayerDrawsNoGarbage()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, warning);
        Scene scene(flatView(wall + "PointLight { id: lamp; z: 200 }"
                             + casting(cube({-10, -10, 90}, {10, 10, 110}).replace("Model {", "Model { id: box;"))));
        QCOMPARE(Plane::darkness(scene.settled()).at(100, 75), 1);
        if (!warning.isEmpty())
            expectWarning(1, warning);
        scene.run(change);
        COMPARE_NEAR(Plane::darkness(scene.settled()).sum(), 0, 0.5);
    }

    void aStillBackgroundIsNotDrawnAgain()
    {
        Scene scene(flatView(
            wall + sun
            + casting(slab(-60, 0, 40, 40, "id: box; z: 60; materials: black")).replace("contentVisible: false;", "")));
        DrawCounter counter(scene.window());
        scene.settled();
        counter.takeViews();
        scene.run("box.x += 1");
        scene.settled();
        // The layer, for the camera and for the light.
        QCOMPARE(counter.takeViews().size(), 2);
    }
};

QTEST_MAIN(TestCast)
#include "tst_cast.moc"
