#include "reference.h"
#include "scene.h"

class TestDepthTest : public QObject
{
    Q_OBJECT

private slots:
    void itEqualsOneAntialiasedView_data()
    {
        QTest::addColumn<QString>("front");
        QTest::newRow("lit pillar")
            << "Model { id: pillar; source: '#Cylinder'; z: 100; eulerRotation.z: 20; scale: Qt.vector3d(0.3, 2, 0.3); "
               "materials: DefaultMaterial { diffuseColor: 'teal' } }";
        // At 45° no sample lies on the edge, where two views may round differently.
        QTest::newRow("glass") << slab(0, 0, 30, 200,
                                       "id: pillar; z: 100; opacity: 0.5; eulerRotation.z: 45; materials: red");
        QTest::newRow("2D item")
            << "Node { id: pillar; z: 100; Rectangle { y: -100; width: 30; height: 200; color: 'blue' } }";
    }
    void itEqualsOneAntialiasedView()
    {
        QFETCH(const QString, front);
        const QString qml = "DirectionalLight {}" + front + slab(0, 0, 300, 300, "z: -100; materials: white") + "%1"
            + slab(0, 0, 160, 40) + "}";
        const QString environment = "antialiasingMode: SceneEnvironment.MSAA; backgroundMode: SceneEnvironment.Color";
        QList<QImage> pictures;
        for (const char *layer : {"Node {", "ShadowLayer { depthTest: true;"}) {
            Scene scene(flatView(qml.arg(layer), environment));
            pictures.append(scene.settled());
            scene.run("pillar.x = 40");
            pictures.append(scene.frame());
            scene.run("pillar.z = -50");
            pictures.append(scene.frame());
        }
        QVERIFY(difference(pictures[1], pictures[2]) > 100);
        for (int i = 0; i < 3; ++i)
            COMPARE_NEAR(difference(pictures[i], pictures[i + 3]), 0, 3);
    }

    void itemsInTheBackgroundAreStillDrawn()
    {
        for (const char *shadow : {"", "CastShadow3D {}"}) {
            Scene scene(flatView("DirectionalLight {} ShadowLayer { depthTest: true;" + slab(-60, 0, 20, 20) + shadow
                                 + "} Node { Rectangle { width: 30; height: 30; color: 'red' } }"));
            COMPARE_COLOR(scene.settled().pixel(110, 85), Qt::red, 0);
        }
    }

    void itHidesTheShadowsToo()
    {
        Scene scene(flatView(
            slab(0, 0, 30, 200, "z: 100; materials: red")
            + "ShadowLayer { id: label; depthTest: true; DropShadow3D { color: 'blue'; verticalOffset: 50; blur: 0 }"
            + slab(0, 0, 160, 20) + "}"));
        const QImage image = scene.settled();
        COMPARE_COLOR(image.pixel(100, 125), Qt::red, 1);
        COMPARE_COLOR(image.pixel(120, 125), Qt::blue, 0);
        scene.run("label.depthTest = false");
        COMPARE_COLOR(scene.frame().pixel(100, 125), Qt::blue, 0);
    }
};

QTEST_MAIN(TestDepthTest)
#include "tst_depthtest.moc"
