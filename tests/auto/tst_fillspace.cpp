#include "materialscenes.h"

// Where a fill is told that a point is.
class TestFillSpace : public QObject
{
    Q_OBJECT

private slots:
    void pixelIsMeasuredFromTheAxis_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QPointF>("axis");
        const QPointF centre(100, 75);
        const QString plain = "PerspectiveCamera { z: 300 }";
        const QString smoothed = "environment: SceneEnvironment { antialiasingMode: SceneEnvironment.%1; "
                                 "antialiasingQuality: SceneEnvironment.%2 } ";
        QTest::newRow("orthographic") << "OrthographicCamera { z: 300 }" << centre;
        QTest::newRow("stretched") << "OrthographicCamera { z: 300; horizontalMagnification: 2 }" << centre;
        QTest::newRow("perspective") << "PerspectiveCamera { z: 300; eulerRotation: Qt.vector3d(5, 9, 30) }" << centre;
        QTest::newRow("frustum") << "FrustumCamera { z: 300; clipNear: 10; left: -1; right: 3; top: 2.4; bottom: -0.6 }"
                                 << QPointF(50, 120);
        QTest::newRow("axis out of sight")
            << "FrustumCamera { z: 300; clipNear: 10; left: 1.1; right: 5.1; top: -0.6; bottom: -3.6 }"
            << QPointF(-55, -30);
        QTest::newRow("custom") << "CustomCamera { z: 300; projection: Qt.matrix4x4(1 / 100, 0, 0, 0.3,"
                                   "0, 1 / 75, 0, 0.2, 0, 0, -0.001, 0, 0, 0, 0, 1) }"
                                << QPointF(130, 60);
        QTest::newRow("MSAA") << smoothed.arg("MSAA", "High") + plain << centre;
        for (const char *quality : {"Medium", "High", "VeryHigh"})
            QTest::addRow("SSAA %s", quality) << smoothed.arg("SSAA", quality) + plain << centre;
        QTest::newRow("inline") << "renderMode: View3D.Inline; " + plain << centre;
    }

    void pixelIsMeasuredFromTheAxis()
    {
        QFETCH(QString, view);
        QFETCH(QPointF, axis);
        SKIP_IF_IT_DEFEATS_CONVENTIONS(view);
        Scene scene("View3D { " + view + R"(
            Model {
                source: '#Sphere'; z: -1500; scale: Qt.vector3d(32, 32, 32)
                materials: ToonMaterial { shadowFill: CustomFill { shader: 'fills/pixel.glsl' } }
            }
        })");
        const QImage image = scene.settled();
        const qreal ratio = scene.window()->effectiveDevicePixelRatio();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QPointF pixel = QPointF(x + 0.5, y + 0.5) / ratio - axis;
                const int red = qRound(pixel.x() * 4) & 255;
                const int green = qRound(pixel.y() * 4) & 255;
                if (std::min(red, green) > 6 && std::max(red, green) < 250)
                    COMPARE_COLOR(image.pixelColor(x, y), QColor(red, green, 0), 2);
            }
        }
    }
};

QTEST_MAIN(TestFillSpace)
#include "tst_fillspace.moc"
