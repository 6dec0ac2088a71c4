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
            Model { source: "#Sphere"; materials: PrincipledMaterial { baseColor: "teal" } }
        })";
        const QImage plain = Scene(qml.arg("View3D")).settled();
        QVERIFY(plain.pixelColor(100, 75) != Qt::white);
        QCOMPARE(difference(Scene(qml.arg("ShadowView")).settled(), plain), 0);
    }
};

QTEST_MAIN(TestView)
#include "tst_view.moc"
