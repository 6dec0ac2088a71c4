// Casting3D, with every kind of shadow and ink.
#include "materialscenes.h"
#include "models.h"
#include "reference.h"
#include "scene.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace {

const QString lime = "PrincipledMaterial { lighting: PrincipledMaterial.NoLighting; baseColor: 'lime' }";
const QString ground = slab(0, 0, 900, 900, "id: ground; materials: white");
// A shadow falls as far to the right as its caster is above the ground.
const QString sun = "DirectionalLight { eulerRotation.y: -45; %1 }";
const QString drop =
    "DropShadow3D { id: shadow; color: 'black'; horizontalOffset: 40; verticalOffset: 0; blur: 0; %1 }";
const QString cast = "CastShadow3D { id: shadow; color: 'black'; softness: 0; %1 }";

// A red square, 20 wide and 40 above the ground, whose shadow lies 40 to its right.
QString square(int x, int y, const QString &more = {})
{
    return slab(x, y, 20, 20, "z: 40; materials: red; " + more);
}

// Whether each of these squares has a shadow, as a string of 1 and 0.
QString shadowsOf(const QImage &picture, const QList<QPoint> &squares)
{
    QString found;
    for (const QPoint &place : squares) {
        const QColor color = at(picture, place.x() + 40, place.y());
        found += difference(color, Qt::black) <= 2 ? '1' : difference(color, Qt::white) <= 2 ? '0' : '?';
    }
    return found;
}

// Blanks the pixels within one of those that are not white in `bare`.
QImage beside(QImage picture, const QImage &bare)
{
    for (int y = 1; y < bare.height() - 1; ++y) {
        for (int x = 1; x < bare.width() - 1; ++x) {
            for (int i = 0; i < 9 && qGreen(bare.pixel(x, y)) < 255; ++i)
                picture.setPixel(x + i % 3 - 1, y + i / 3 - 1, 0);
        }
    }
    return picture;
}

void addPlaces()
{
    QTest::addColumn<QString>("holder");
    QTest::newRow("in the scene") << "Node";
    QTest::newRow("in a layer") << "ShadowLayer";
}

} // namespace

class TestCasting : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    // A model, a 2D item and an import in a row. Without Qt's importer, a mesh file takes the import's place.
    [[nodiscard]] QString row() const
    {
        const QString file = QUrl::fromLocalFile(m_folder.path()).toString();
        return square(-110, 0)
            + "Node { x: -20; z: 40; Rectangle { x: -10; y: -10; width: 20; height: 20; color: 'red' } }"
            + (canImport() ? "RuntimeLoader { source: '" + file + "/box.gltf';"
                           : "Model { source: '" + file + "/box.mesh'; materials: red;")
            + "x: 70; y: -15; z: 28 }";
    }

private slots:
    void initTestCase()
    {
        qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry");
        writeMesh(m_folder.filePath("box.mesh"), boxTriangles());
        const QJsonObject red{{"baseColorFactor", QJsonArray{1, 0, 0, 1}}, {"metallicFactor", 0}};
        writeGltf(m_folder.filePath("box.gltf"), "plain", {{"pbrMetallicRoughness", red}});
    }

    void everyShadowObeysIt_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("shadow");
        const QList<std::pair<const char *, QString>> shadows{
            {"drop", drop.arg("")},
            {"long", "LongShadow3D { id: shadow; color: 'black'; angle: 0; length: 40 }"},
            {"elevation", "ElevationShadow3D { id: shadow; elevation: 5 }"},
            {"css", "CssShadow3D { id: shadow; css: '30px 0 4px black' }"},
            {"cast", cast.arg("")},
            {"contact", "ContactShadow3D { id: shadow; eulerRotation.x: 90; range: 100; softness: 0.4 }"},
            {"outline", "Outline3D { id: shadow; width: 6 }"}};
        for (const auto &[name, shadow] : shadows) {
            QTest::addRow("%s in the scene", name) << "Node" << shadow;
            QTest::addRow("%s in a layer", name) << "ShadowLayer" << shadow;
        }
    }
    // The upper row has the Casting3D, and the lower row shows how the same content casts without one.
    void everyShadowObeysIt()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, shadow);
        Scene scene((canImport() ? "import QtQuick3D.AssetUtils; " : "")
                        + flatView(ground + sun.arg("") + holder + "{" + shadow
                                   + "Node { id: upper; y: 48; Casting3D { id: casting }" + row() + "}"
                                   + "Node { y: -48;" + row() + "} }"),
                    {320, 192});
        const auto halves = [&](const QString &change) {
            scene.run(change);
            const QImage picture = scene.settled();
            keep(picture, QString("casting %1 %2").arg(QTest::currentDataTag(), change));
            return std::pair(picture.copy(0, 0, 320, 96), picture.copy(0, 96, 320, 96));
        };
        const auto [off, casts] = halves("");
        const QImage bare = halves("shadow.visible = false").first;
        for (int x = 0; x < 3; ++x) {
            const QRect third(25 + 90 * x, 0, 90, 96);
            QCOMPARE_GE(pixelsApart(beside(casts, bare).copy(third), beside(bare, bare).copy(third), 16), 40);
        }
        QCOMPARE_LE(difference(off, bare), 1);

        const auto [on, lower] = halves("shadow.visible = true; casting.mode = Casting3D.On");
        QCOMPARE(pixelsApart(on, casts, 24), 0);
        QCOMPARE(pixelsApart(lower, casts, 24), 0);

        QImage white = bare;
        white.fill(Qt::white);
        QCOMPARE_LE(difference(halves("upper.visible = false").first, white), 1);

        const auto [hidden, rest] = halves("casting.mode = Casting3D.EvenWhenHidden");
        QCOMPARE(pixelsApart(rest, casts, 24), 0);
        if (shadow.startsWith("Outline3D"))
            QCOMPARE_LE(difference(hidden, white), 1);
        else
            QCOMPARE(pixelsApart(beside(hidden, bare), beside(casts, bare), 24), 0);
        for (const int x : {-110, -20, 70})
            COMPARE_NEAR(at(hidden, x, 0).red(), at(hidden, x, 0).green(), 1);
    }

    void whatWasNeverShownCasts_data() { addPlaces(); }
    void whatWasNeverShownCasts()
    {
        QFETCH(const QString, holder);
        const QString mesh = QUrl::fromLocalFile(m_folder.filePath("box.mesh")).toString();
        const QString skinned = "Model { geometry: BoxGeometry { form: 'skin' } materials: red; %1 }";
        Scene scene("import Testing; "
                        + flatView(ground + sun.arg("") + holder + "{" + cast.arg("") + R"(
            Node { id: body; visible: false; x: -60; z: 40; Casting3D { mode: Casting3D.EvenWhenHidden }
                Node { y: 90; Rectangle { x: -10; y: -10; width: 20; height: 20 } }
                Model { source: ')" + mesh
                                   + R"('; y: 25; materials: red }
                Node { id: joint; x: 50; y: -45 }
                Skeleton { id: bones; Joint { skeletonRoot: bones; index: 0; x: 50; y: -100; Joint { skeletonRoot: bones; index: 1 } } })"
                                   + skinned.arg("skin: Skin { joints: [joint, joint] }")
                                   + skinned.arg("skeleton: bones") + "} }"),
                    {200, 240});
        const QList<QPoint> places{{-60, 90}, {-60, 40}, {-60, -10}, {-60, -65}};
        QCOMPARE(shadowsOf(scene.settled(), places), "1111");
        scene.run("body.x = 10");
        const QImage moved = scene.frame();
        QCOMPARE(shadowsOf(moved, places), "0000");
        QCOMPARE(shadowsOf(moved, {{10, 90}, {10, 40}, {10, -10}, {10, -65}}), "1111");
    }

    void theNearestWins_data() { addPlaces(); }
    void theNearestWins()
    {
        QFETCH(const QString, holder);
        Scene scene(flatView("Node { id: top; Casting3D { id: outer }" + holder + "{" + drop.arg("") + square(-50, 50)
                             + "Node { id: middle; Casting3D { id: inner; mode: Casting3D.On }" + square(-50, 20)
                             + square(-50, -10, "Casting3D { id: first } Casting3D { id: last }") + "}"
                             + square(-50, -40, "id: apart") + "} }"));
        const auto after = [&](const QString &change) {
            scene.run(change);
            return shadowsOf(scene.frame(), {{-50, 50}, {-50, 20}, {-50, -10}, {-50, -40}});
        };
        scene.settled();
        QCOMPARE(after(""), "0100");
        QCOMPARE(after("first.mode = Casting3D.On"), "0100");
        QCOMPARE(after("last.visible = false"), "0110");
        QCOMPARE(after("inner.parent = apart"), "0011");
        QCOMPARE(after("outer.mode = Casting3D.EvenWhenHidden; inner.mode = Casting3D.Off"), "1110");
        QCOMPARE(after("top.visible = false"), "1110");
        QCOMPARE(at(scene.frame(), -50, 50), QColor(Qt::white));
        // Only the parent's own `visible` is overruled.
        QCOMPARE(after("middle.visible = false"), "1000");
        delete scene.object("inner");
        QCOMPARE(after(""), "1001");
        delete scene.object("outer");
        QCOMPARE(after(""), "0000");
    }

    void listedCastersObeyIt()
    {
        Scene scene(flatView(ground + sun.arg(cast.arg("casters: [one, two, three]")) + "Node { Casting3D {}"
                             + square(-50, 40, "id: one") + "} Node { visible: false;"
                             + "Casting3D { mode: Casting3D.EvenWhenHidden }" + square(-50, 0, "id: two") + "}"
                             + square(-50, -40, "id: three; castsShadows: false; Casting3D { mode: Casting3D.On }")));
        QCOMPARE(shadowsOf(scene.settled(), {{-50, 40}, {-50, 0}, {-50, -40}}), "010");
    }

    void theFirstOneLeavesOtherShadowsUnbroken_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::newRow("in the scene") << ground + sun.arg(cast.arg("")) + "Node { %1 }";
        QTest::newRow("in a layer") << "ShadowLayer {" + drop.arg("") + "%1 }";
    }
    void theFirstOneLeavesOtherShadowsUnbroken()
    {
        QFETCH(const QString, qml);
        const QString mesh = QUrl::fromLocalFile(m_folder.filePath("box.mesh")).toString();
        Scene scene(flatView(qml.arg("Model { source: '" + mesh + "'; x: -50; y: 20; z: 28; materials: red }"
                                     + square(-50, -40,
                                              "Loader3D { id: loader; active: false; sourceComponent: Node {"
                                              "Casting3D {}"
                                                  + slab(0, 150, 100, 100) + "} }"))));
        const QList<QPoint> places{{-50, 35}, {-50, -40}, {-50, -10}};
        QCOMPARE(shadowsOf(scene.settled(), places), "110");
        scene.run("loader.active = true");
        QCOMPARE(shadowsOf(scene.frame(), places), "110");
        QCOMPARE(at(scene.frame(), -50, -10), QColor(Qt::black));
    }

    void whatIsOffStillCatchesShadows()
    {
        Scene scene(
            flatView(slab(0, 0, 900, 900, "materials: white; Casting3D {}") + sun.arg(cast.arg("")) + square(-50, 30)));
        QCOMPARE(shadowsOf(scene.settled(), {{-50, 30}}), "1");
    }

    void whatIsOffHidesTheInkBehindIt_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("camera");
        QTest::newRow("in the scene") << "Node"
                                      << "camera";
        QTest::newRow("in a layer") << "ShadowLayer"
                                    << "camera";
        QTest::newRow("in a layer, in perspective") << "ShadowLayer"
                                                    << "lens";
    }
    void whatIsOffHidesTheInkBehindIt()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, camera);
        Scene scene(flatView("PerspectiveCamera { id: lens; z: 750; fieldOfView: 11.42 }" + holder
                             + "{ Outline3D { width: 6 }" + slab(0, 0, 80, 80, "materials: red") + "Node { Casting3D {}"
                             + slab(0, 0, 900, 900, "z: -30; materials: white")
                             + slab(40, 0, 30, 30, "z: 5; materials: " + lime)
                             + "Node { x: -55; y: 15; z: 5; Rectangle { width: 30; height: 30; color: 'lime' } }"
                             + "Node { x: -8; y: 8; z: 0.1; Rectangle { width: 16; height: 16; color: 'lime' } } } }"));
        scene.run("view.camera = " + camera);
        const QImage picture = scene.settled();
        keep(picture, QString("casting ink %1").arg(QTest::currentDataTag()));
        for (const int x : {-42, -39, 38, 41}) {
            COMPARE_COLOR(at(picture, x, 30), Qt::black, 2);
            COMPARE_COLOR(at(picture, x, 0), Qt::green, 2);
        }
        // Nothing that is off has a line, over the caster or beside it.
        for (int x = -35; x < 35; ++x)
            QVERIFY(at(picture, x, 0).red() + at(picture, x, 0).green() > 200);
        COMPARE_COLOR(at(picture, 56, 0), Qt::white, 2);
    }

    void anInnerShadowObeysIt_data()
    {
        QTest::addColumn<QString>("shadow");
        QTest::newRow("inner") << "InnerShadow3D { color: 'black'; verticalOffset: 10; blur: 0 }";
        QTest::newRow("inset") << "CssShadow3D { css: 'inset 0 10px black' }";
    }
    void anInnerShadowObeysIt()
    {
        QFETCH(const QString, shadow);
        Scene scene(flatView("ShadowLayer {" + shadow + slab(0, 0, 80, 80, "materials: red") + "Node { Casting3D {}"
                             + slab(0, 0, 180, 120, "z: -9; materials: white")
                             + slab(20, 40, 20, 30, "z: 9; materials: " + lime) + "} }"));
        const QImage picture = scene.settled();
        COMPARE_COLOR(at(picture, -20, 35), Qt::black, 1);
        COMPARE_COLOR(at(picture, -20, 25), Qt::red, 1);
        COMPARE_COLOR(at(picture, 20, 35), Qt::green, 1);
        COMPARE_COLOR(at(picture, -60, 55), Qt::white, 1);
    }

    void aMaterialsShadowObeysItInTheSameFrame()
    {
        Scene scene(flatView(ground
                             + slab(0, 0, 900, 900,
                                    "z: 1; materials: DropShadowMaterial { source: layer_; color: 'black';"
                                    "horizontalOffset: 40; verticalOffset: 0; blur: 0 }")
                             + "ShadowLayer { id: layer_;" + square(-50, 40, "Casting3D {}")
                             + square(-50, 0, "id: moving") + "}"));
        const QList<QPoint> places{{-50, 40}, {-50, 0}, {-50, -40}};
        QCOMPARE(shadowsOf(scene.settled(), places), "010");
        scene.run("moving.y = -40");
        QCOMPARE(shadowsOf(scene.frame(), places), "001");
    }

    void aBadModeIsClamped()
    {
        expectWarning(1, "mode");
        expectWarning(1, "mode");
        Scene scene(flatView("Node {" + drop.arg("") + square(-50, 30, "Casting3D { id: low; mode: -1 }")
                             + square(-50, -30, "visible: false; Casting3D { id: high; mode: 7 }") + "}"));
        QCOMPARE(shadowsOf(scene.settled(), {{-50, 30}, {-50, -30}}), "01");
        QCOMPARE(scene.run("high.mode").toInt(), 7);
    }

    void castsShadowsCountsInALayer()
    {
        Scene scene(flatView(ground + sun.arg("") + "ShadowLayer {" + cast.arg("") + square(-50, 30, "id: upper")
                             + square(-50, -30, "id: lower; castsShadows: false") + "}"));
        const QList<QPoint> places{{-50, 30}, {-50, -30}};
        QCOMPARE(shadowsOf(scene.settled(), places), "10");
        scene.run("upper.castsShadows = false");
        QCOMPARE(shadowsOf(scene.frame(), places), "00");
        scene.run("lower.castsShadows = true");
        QCOMPARE(shadowsOf(scene.frame(), places), "01");
    }

    // The shadow of a tall bar falls on five strips: two in the background, two in a layer, and a 2D item in a layer.
    void receiversCountInALayer()
    {
        const auto strip = [](int y, const QString &id) { return slab(0, y, 900, 24, "materials: white; id: " + id); };
        Scene scene(flatView(ground + "Node { id: group; z: 1;" + strip(60, "one") + strip(30, "two") + "}"
                             + sun.arg("") + "ShadowLayer { id: lower; z: 1;" + strip(0, "three") + strip(-30, "four")
                             + "}"
                             + "ShadowLayer { id: items; z: 1; y: -60; Node { id: five;"
                               "Rectangle { x: -90; y: -12; width: 180; height: 24 } } }"
                             + "ShadowLayer { order: 1;" + cast.arg("receivers: [two, three]")
                             + slab(-50, 0, 20, 900, "z: 40; materials: red") + "}"));
        const QList<QPoint> places{{-50, 60}, {-50, 30}, {-50, 0}, {-50, -30}, {-50, -60}, {-50, 45}};
        const auto after = [&](const QString &change) {
            scene.run(change);
            return shadowsOf(scene.frame(), places);
        };
        QCOMPARE(shadowsOf(scene.settled(), places), "011000");
        QCOMPARE(after("shadow.receivers = [ground, five]"), "000011");
        QCOMPARE(after("shadow.receivers = [group, lower]"), "111100");
        QCOMPARE(after("lower.active = false"), "111100");
        QCOMPARE(after("shadow.receivers = []"), "111111");
    }
};

QTEST_MAIN(TestCasting)
#include "tst_casting.moc"
