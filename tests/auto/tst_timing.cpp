#include "models.h"
#include "reference.h"
#include "scene.h"

#include "drawcounter.h"

// These run with the basic and with the threaded render loop.
namespace {

const QString crisp = "color: 'black'; horizontalOffset: 14; verticalOffset: 60; blur: 0";

Plane rows(const QImage &image, int first, int last)
{
    const Plane all = Plane::darkness(image);
    return {all.size(), [&](int x, int y) { return y >= first && y <= last ? all.at(x, y) : 0; }};
}

} // namespace

class TestTiming : public QObject
{
    Q_OBJECT

private slots:
    void shadowAndCasterMoveInTheSameFrame_data()
    {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        const QString wall = slab(0, 0, 900, 900, "z: -100; materials: white");
        const QString catcher =
            slab(0, 0, 900, 900, "z: -50; materials: DropShadowMaterial { source: caster;" + crisp + "%1 }");
        QTest::newRow("crisp") << "DropShadow3D {" + crisp + "}"
                               << "";
        QTest::newRow("blurred")
            << "DropShadow3D { color: 'black'; horizontalOffset: 14; verticalOffset: 60; blur: 12; spread: 2 }"
            << "";
        QTest::newRow("filled") << "DropShadow3D { color: 'transparent'; horizontalOffset: 14; verticalOffset: 60; "
                                   "blur: 2; fill: HalftoneFill { coverage: 1; size: 1 } }"
                                << "";
        QTest::newRow("material") << "" << wall + catcher.arg("");
        QTest::newRow("material in a layer") << ""
                                             << "ShadowLayer { order: -1;" + catcher.arg("; clipToScene: false") + "}";
        QTest::newRow("cast") << "CastShadow3D { color: 'black'; softness: 0 }"
                              << wall
                + "DirectionalLight { rotation: Quaternion.lookAt(Qt.vector3d(0, 0, 0), Qt.vector3d(14, -60, -100)) }";
        QTest::newRow("mask in a material") << ""
                                            << "ShadowMask { id: mask; source: caster }"
                + slab(14, -60, 200, 150, R"(z: -50; materials: CustomMaterial {
            property TextureInput mask: TextureInput { texture: Texture { sourceItem: mask } }
            shadingMode: CustomMaterial.Unshaded; vertexShader: 'data/mask.vert'; fragmentShader: 'data/mask.frag' })");
    }
    void shadowAndCasterMoveInTheSameFrame()
    {
        QFETCH(const QString, inside);
        QFETCH(const QString, outside);
        Scene scene(flatView("ShadowLayer { id: caster;" + inside + slab(0, 40, 20, 20, "id: box; materials: black")
                             + slab(-60, 60, 4, 4) + slab(60, 60, 4, 4) + "}" + outside));
        scene.settled();
        // Between the two marks the layer's bounds do not change, so that nothing but the mask does.
        for (int i = 0; i < 60; ++i) {
            const int x = i * 13 % 100 - 50;
            scene.run(QString(i < 40 ? "box.x = %1" : "box.x = 0; caster.x = %1 / 2; box.x = %1 / 2").arg(x));
            const QImage image = scene.frame();
            COMPARE_NEAR(rows(image, 22, 50).centroid().x(), 100 + x, 0.6);
            COMPARE_NEAR(rows(image, 88, 102).centroid().x(), 114 + x, 0.6);
            if (i % 7 == 0)
                QTest::qWait(1);
        }
    }

    void anAnimatedCasterIsNeverAheadOfItsShadow()
    {
        Scene scene(
            flatView("ShadowLayer { DropShadow3D {" + crisp + "}"
                     + slab(0, 40, 20, 20,
                            "materials: black; NumberAnimation on x { from: -60; to: 60; duration: 170; loops: -1 }")
                     + "}"));
        scene.settled();
        QSet<int> places;
        for (int i = 0; i < 500 && places.size() < 12; ++i) {
            QTest::qWait(7);
            const QImage image = scene.frame();
            const double caster = rows(image, 22, 50).centroid().x();
            places.insert(int(caster));
            COMPARE_NEAR(rows(image, 85, 105).centroid().x(), caster + 14, 0.01);
        }
        QCOMPARE(places.size(), 12);
    }

    void eachChangeShowsInTheNextFrame()
    {
        Scene scene(flatView("ShadowLayer { DropShadow3D {" + crisp + "}" + slab(-60, 40, 20, 20, "materials: red")
                             + R"(
            PrincipledMaterial { id: own; lighting: PrincipledMaterial.NoLighting }
            Node { y: 60; Text { id: label; text: '.'; font.pixelSize: 30 } } })"
                             + slab(-80, 0, 10, 10, "materials: own")));
        scene.settled();
        scene.run("red.baseColor = '#800000ff'");
        QImage image = scene.frame();
        COMPARE_COLOR(image.pixel(40, 35), QColor(127, 127, 255), 2);
        COMPARE_COLOR(image.pixel(54, 95), QColor(127, 127, 127), 2);

        scene.settled();
        scene.run("own.baseColor = 'lime'");
        COMPARE_COLOR(scene.frame().pixel(20, 75), Qt::green, 1);

        scene.settled();
        scene.run("label.text = 'WWW'");
        image = scene.frame();
        QVERIFY(Plane::darkness(image.copy(130, 15, 50, 35)).sum() > 100);
        QCOMPARE(difference(image.copy(100, 15, 86, 35), image.copy(114, 75, 86, 35)), 0);
    }

    void aMoveShowsAfterAnotherViewHasGainedANode()
    {
        const QString spare = "Loader3D { id: %1; active: false; sourceComponent: Node {} }";
        Scene scene(flatView(spare.arg("behind") + slab(0, -60, 10, 10, "id: still; materials: black") + "ShadowLayer {"
                             + spare.arg("within") + "DropShadow3D {" + crisp + "}"
                             + slab(0, 40, 20, 20, "id: box; materials: black") + slab(-60, 60, 4, 4)
                             + slab(60, 60, 4, 4) + "}"));
        scene.settled();
        scene.run("behind.active = true");
        scene.settled();
        scene.run("box.x = 30");
        const QImage image = scene.frame();
        COMPARE_NEAR(rows(image, 22, 50).centroid().x(), 130, 0.6);
        COMPARE_NEAR(rows(image, 88, 102).centroid().x(), 144, 0.6);

        scene.run("within.active = true");
        scene.settled();
        scene.run("still.x = 30");
        COMPARE_NEAR(rows(scene.frame(), 125, 145).centroid().x(), 130, 0.6);
    }

    void aSkeletonIsFollowedInTheSameFrame_data()
    {
        QTest::addColumn<QString>("content");
        const QString bones = "Skeleton { id: bones; Joint { id: hip; x: 50; y: 5; index: 0; skeletonRoot: bones; "
                              "Joint { index: 1; skeletonRoot: bones } } } ";
        const QString box = "Model { geometry: BoxGeometry { form: 'skin' } skeleton: bones; materials: black } ";
        const QString wall = slab(0, 0, 900, 900, "z: -100; materials: white")
            + "DirectionalLight { rotation: Quaternion.lookAt(Qt.vector3d(0, 0, 0), Qt.vector3d(14, -60, -100)) }";
        for (const QString holder : {"ShadowLayer", "Node"}) {
            for (const auto &[name, shadow] : {std::pair<QString, QString>("drop", "DropShadow3D {" + crisp + "}"),
                                               {"cast", "CastShadow3D { color: 'black'; softness: 0 }"}}) {
                const QString start = wall + holder + " { " + shadow + box;
                QTest::addRow("%s, %s", qPrintable(holder), qPrintable(name)) << start + bones + "}";
                QTest::addRow("%s, %s, joints outside", qPrintable(holder), qPrintable(name)) << start + "}" + bones;
            }
        }
    }
    void aSkeletonIsFollowedInTheSameFrame()
    {
        QFETCH(const QString, content);
        qmlRegisterType<BoxGeometry>("Testing", 1, 0, "BoxGeometry");
        Scene scene("import Testing;" + flatView(content));
        scene.settled();
        for (const int x : {30, -40, 10}) {
            scene.run(QString("hip.x = 50 + %1").arg(x));
            const QImage image = scene.frame();
            COMPARE_NEAR(rows(image, 22, 50).centroid().x(), 100 + x, 0.6);
            COMPARE_NEAR(rows(image, 93, 97).centroid().x(), 114 + x, 0.6);
            if (x < 0)
                scene.settled();
        }
    }

    void theLastModelTakesItsShadowAlong()
    {
        Scene scene(flatView(
            "ShadowLayer { DropShadow3D { color: 'black'; verticalOffset: 60 } Loader3D { id: loader; sourceComponent:"
            + slab(0, 40, 20, 20) + "} }"));
        const QImage before = scene.settled();
        COMPARE_COLOR(before.pixel(100, 95), Qt::black, 1);
        scene.run("loader.active = false");
        QCOMPARE(Plane::darkness(scene.frame()).sum(), 0);
        scene.run("loader.active = true");
        COMPARE_NEAR(difference(scene.frame(), before), 0, 1);
    }

    void nothingIsDrawnAtRest()
    {
        Scene scene(flatView(R"(DirectionalLight { eulerRotation.x: -30 } ShadowMask { source: caster }
            ShadowLayer { id: caster; z: 50; depthTest: true
                DropShadow3D { clipToScene: true; spread: 3; showBehindContent: false; fill: HatchFill {} }
                InnerShadow3D {} LongShadow3D {} ElevationShadow3D {} CastShadow3D {} ContactShadow3D { y: -20 }
                Node { Text { text: 'still' } })"
                                 + slab(0, 0, 40, 40) + "}" + slab(0, 0, 150, 100, "materials: white")
                                 + slab(0, 0, 150, 100, "z: 1; materials: DropShadowMaterial {}"),
                             "backgroundMode: SceneEnvironment.Color"));
        DrawCounter counter(scene.window());
        scene.settled();
        QVERIFY(counter.takeFrames() > 0);
        int quiet = 0;
        for (int i = 0; i < 40 && quiet < 5; ++i) {
            QTest::qWait(100);
            quiet = counter.takeFrames() == 0 ? quiet + 1 : 0;
        }
        QCOMPARE(quiet, 5);
    }

    void onlyWhatHasChangedIsDrawn()
    {
        Scene scene(flatView(
            R"(Repeater3D { id: cards; model: 12; ShadowLayer { required property int index; x: index % 4 * 40 - 60; y: Math.floor(index / 4) * 40 - 40
            property real lift: 4; property color tint: 'gray'
            DropShadow3D { verticalOffset: lift; color: tint; blur: 12; clipToScene: true })"
            + slab(0, 0, 20, 20) + "} }" + slab(0, 0, 300, 300, "z: -9; materials: white")));
        DrawCounter counter(scene.window());
        const QImage before = scene.settled();
        const auto drawnAfter = [&](const char *change) {
            scene.settled();
            counter.takeViews();
            scene.run(change);
            scene.settled();
            return counter.takeViews().size();
        };
        QCOMPARE(drawnAfter("cards.objectAt(5).lift = 9; cards.objectAt(6).tint = 'red'"), 0);
        QVERIFY(difference(scene.frame(), before) > 20);
        QCOMPARE(drawnAfter("cards.objectAt(5).x += 11"), 1);
        drawnAfter("cards.objectAt(5).x = 900; cards.objectAt(6).visible = false");
        QCOMPARE(drawnAfter("cards.objectAt(5).y += 11; cards.objectAt(6).y += 11"), 0);
        QCOMPARE(drawnAfter("camera.x = 3"), 11);
        QCOMPARE(drawnAfter("view.visible = false"), 0);
        QCOMPARE(drawnAfter("camera.x = 5"), 0);
    }
};

QTEST_MAIN(TestTiming)
#include "tst_timing.moc"
