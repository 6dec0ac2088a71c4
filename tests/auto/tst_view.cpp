#include "reference.h"
#include "scene.h"

class TestView : public QObject
{
    Q_OBJECT

private slots:
    void withoutLayersItIsAView3D()
    {
        const QString qml = R"(%1 {
            PerspectiveCamera { z: 300 }
            DirectionalLight {}
            Model { source: '#Sphere'; materials: PrincipledMaterial { baseColor: 'teal' } }
        })";
        const QImage plain = Scene(qml.arg("View3D")).settled();
        QVERIFY(plain.pixelColor(100, 75) != Qt::white);
        QCOMPARE(difference(Scene(qml.arg("ShadowView")).settled(), plain), 0);
    }

    void aCompositorServesAPlainView3D()
    {
        const QString qml = R"(%1 {
            id: view
            Component.onCompleted: { %2 }
            OrthographicCamera { z: 300 }
            ShadowLayer {
                Node { Rectangle { width: 40; height: 30; color: 'red' } }
                DropShadow3D { color: 'blue'; horizontalOffset: -60; verticalOffset: 0; blur: 0 }
            }
        })";
        const QString serve = "Qt.createComponent('qrc:/qt/qml/Shadows3D/Compositor.qml').createObject(view, { view })";
        const QImage picture = Scene(qml.arg("View3D", serve)).settled();
        QCOMPARE(picture.pixelColor(60, 90), QColor(Qt::blue));
        QCOMPARE(difference(picture, Scene(qml.arg("ShadowView", "")).settled()), 0);
    }

    void clipToSceneLeavesTheSkyAlone_data()
    {
        QTest::addColumn<QString>("sky");
        QTest::addColumn<bool>("material");
        for (const bool material : {false, true}) {
            const char *kind = material ? "material" : "shadow";
            QTest::addRow("transparent, %s", kind) << "" << material;
            QTest::addRow("colour, %s", kind)
                << "backgroundMode: SceneEnvironment.Color; clearColor: 'lightblue'" << material;
            QTest::addRow("sky box, %s", kind)
                << "backgroundMode: SceneEnvironment.SkyBox; lightProbe: Texture { source: 'data/sky.ktx' }"
                << material;
        }
    }
    void clipToSceneLeavesTheSkyAlone()
    {
        QFETCH(const QString, sky);
        QFETCH(const bool, material);
        const QString values = "{ id: shadow; color: 'blue'; verticalOffset: 60; blur: 0; clipToScene: true }";
        const QString wall = slab(-50, 0, 100, 200, "id: wall; z: -50; materials: red")
            + "Node { x: 60; z: -20; Rectangle { width: 20; height: 60; color: 'red' } }";
        const QString catcher = material ? slab(0, 0, 300, 300, "z: -10; materials: DropShadowMaterial" + values) : "";
        Scene scene(flatView("ShadowLayer {" + (material ? "" : "DropShadow3D" + values) + slab(0, 40, 180, 20) + "}"
                                 + wall + catcher,
                             sky));
        const QImage bare = Scene(flatView(wall, sky)).settled();
        QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(98, 95), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(170, 95), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(101, 95), bare.pixel(101, 95), 0);

        scene.run("wall.x += 20");
        image = scene.frame();
        COMPARE_COLOR(image.pixel(118, 95), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(121, 95), bare.pixel(121, 95), 0);
        scene.run("shadow.clipToScene = false");
        COMPARE_COLOR(scene.frame().pixel(140, 95), Qt::blue, 1);
    }

    void aClippedShadowFallsOnLowerLayers()
    {
        Scene scene(flatView("ShadowLayer {" + slab(50, 0, 100, 200, "materials: red") + R"(}
            ShadowLayer { DropShadow3D { color: 'blue'; verticalOffset: 60; blur: 0; clipToScene: true })"
                             + slab(0, 40, 180, 20) + "}"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(101, 95), Qt::blue, 0);
        COMPARE_COLOR(image.pixel(98, 95), Qt::white, 0);
    }

    void clipToSceneWorksInAnItemLayer()
    {
        Scene scene(flatView("layer.enabled: true; ShadowLayer { DropShadow3D { color: 'blue'; verticalOffset: 60; "
                             "blur: 0; clipToScene: true }"
                             + slab(0, 40, 180, 20) + "}" + slab(-50, 0, 100, 200, "materials: red")));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(98, 95), Qt::blue, 0);
        COMPARE_COLOR(image.pixel(101, 95), Qt::white, 0);
    }

    void aLayerInAnImportedSceneCasts()
    {
        Scene scene(R"(Item {
            Node { id: outside; OrthographicCamera { z: 500 } DirectionalLight {}
                ShadowLayer { DropShadow3D { color: 'blue'; horizontalOffset: 60; blur: 0 })"
                    + slab(0, 0, 30, 30, "materials: DefaultMaterial { diffuseColor: 'red' }") + R"(} }
            ShadowView { anchors.fill: parent; importScene: outside } })");
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(160, 75), Qt::blue, 0);
        COMPARE_COLOR(image.pixel(100, 75), Qt::red, 1);
    }

    void theCameraMayBeInALayer_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::newRow("found") << "";
        QTest::newRow("stated") << "camera: eye";
        QTest::newRow("stated later")
            << "OrthographicCamera { x: 999 } camera: shadowLayers.length > 0 || !holder.active ? eye : null";
    }
    void theCameraMayBeInALayer()
    {
        QFETCH(const QString, choice);
        const QString unlit = "materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; diffuseColor: '%1' }";
        Scene scene("ShadowView {" + choice + R"(
            ShadowLayer { id: holder; Node { z: 500; OrthographicCamera { id: eye } }
                DropShadow3D { color: 'blue'; horizontalOffset: 30; verticalOffset: 0; blur: 0 })"
                    + slab(0, 0, 10, 10, unlit.arg("red")) + "}" + slab(-30, 0, 10, 10, unlit.arg("lime")) + "}");
        const auto colours = [](const QImage &image, int x) {
            return image.pixelColor(x - 30, 75).name() + image.pixelColor(x, 75).name()
                + image.pixelColor(x + 30, 75).name();
        };
        QCOMPARE(colours(scene.settled(), 100), "#00ff00#ff0000#0000ff");
        scene.run("eye.x = 15");
        QCOMPARE(colours(scene.frame(), 85), "#00ff00#ff0000#0000ff");
        scene.run("holder.active = false");
        QCOMPARE(colours(scene.settled(), 85), "#00ff00#ff0000#ffffff");
        scene.run("holder.active = true");
        QCOMPARE(colours(scene.settled(), 85), "#00ff00#ff0000#0000ff");
    }

    void theFirstCameraTakesOverFromOneThatIsGone_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("script");
        for (const char *holder : {"Node", "ShadowLayer"}) {
            QTest::addRow("cleared, %s", holder) << holder << "view.camera = null";
            QTest::addRow("destroyed, %s", holder) << holder << "view.camera.destroy()";
        }
    }
    void theFirstCameraTakesOverFromOneThatIsGone()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, script);
        Scene scene("ShadowView { id: view; OrthographicCamera { z: 500 } DirectionalLight {}"
                    "Component { id: other; OrthographicCamera { x: 50; z: 500 } }"
                    + holder + "{" + slab(0, 0, 10, 10, "materials: DefaultMaterial { diffuseColor: 'red' }") + "}"
                    + slab(0, 30, 10, 10, "materials: DefaultMaterial { diffuseColor: 'blue' }") + "}");
        for (const int x : {50, 100, 50, 100}) {
            scene.run(x == 50 ? "view.camera = other.createObject(view.scene)" : script);
            const QImage image = scene.settled();
            COMPARE_COLOR(image.pixel(x, 75), Qt::red, 1);
            COMPARE_COLOR(image.pixel(x, 45), Qt::blue, 1);
        }
    }

    void aLayerOutlivesItsParent()
    {
        Scene scene(
            flatView("Node { id: holder } ShadowLayer { id: orphan; parent: holder;" + slab(0, 0, 30, 30) + "}"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::black, 0);
        delete scene.object("holder");
        QVERIFY(!scene.object("orphan.parent"));
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::white, 0);
    }

    void aSceneThatTwoViewsImportHasItsLayersInOne()
    {
        Scene scene(R"(Row {
            Node { id: outside; OrthographicCamera { z: 500 } DirectionalLight {} ShadowLayer {)"
                    + slab(0, 0, 30, 30, "materials: DefaultMaterial { diffuseColor: 'red' }") + "}"
                    + slab(0, 50, 30, 30, "materials: DefaultMaterial { diffuseColor: 'blue' }") + R"(}
            ShadowView { width: 100; height: 150; importScene: outside }
            ShadowView { width: 100; height: 150; importScene: outside } })");
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(50, 25), Qt::blue, 1);
        COMPARE_COLOR(image.pixel(150, 25), Qt::blue, 1);
        const auto showsLayer = [&](int x) { return difference(image.pixelColor(x, 75), Qt::red) <= 1; };
        QVERIFY(showsLayer(50) != showsLayer(150));
    }

    void aSetUpWithNoShadowIsExplained_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::addColumn<QString>("warning");
        const QString box = slab(
            0, 0, 40, 40, "materials: DefaultMaterial { lighting: DefaultMaterial.NoLighting; diffuseColor: 'red' }");
        const QString layer = "ShadowLayer { DropShadow3D {}" + box + "}";
        QTest::newRow("inner shadow outside a layer") << flatView(box + "\nInnerShadow3D {}") << "needs a ShadowLayer";
        QTest::newRow("layer outside a view") << "View3D { OrthographicCamera { z: 500 }\n" + layer + "}"
                                              << "not inside a ShadowView";
        QTest::newRow("render mode") << "\n" + flatView("renderMode: View3D.Inline;" + layer) << "Set renderMode";
        QTest::newRow("no camera") << "Rectangle { color: 'red'\nShadowView { anchors.fill: parent;" + layer + "} }"
                                   << "no visible camera";
        QTest::newRow("two sources") << flatView(layer + layer
                                                 + slab(0, 0, 90, 90, "materials:\nDropShadowMaterial {}"))
                                     << "Set source";
        QTest::newRow("NaN") << flatView("ShadowLayer {" + box + "\nDropShadow3D { blur: NaN } }")
                             << "blur is not a number";
    }
    void aSetUpWithNoShadowIsExplained()
    {
        QFETCH(const QString, qml);
        QFETCH(const QString, warning);
        expectWarning(2, warning);
        Scene scene(qml);
        scene.settled();
        scene.resize({210, 150});
        COMPARE_COLOR(scene.settled().pixel(100, 75), Qt::red, 1);
    }
};

QTEST_MAIN(TestView)
#include "tst_view.moc"
