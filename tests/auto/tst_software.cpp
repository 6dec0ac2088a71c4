#include "reference.h"
#include "scene.h"

class TestSoftware : public QObject
{
    Q_OBJECT

private slots:
    void theSoftwareRendererIsNamed_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("holder");
        QTest::newRow("a layer") << "ShadowView"
                                 << "ShadowLayer";
        QTest::newRow("the scene") << "View3D"
                                   << "Node";
    }
    void theSoftwareRendererIsNamed()
    {
        QFETCH(const QString, view);
        QFETCH(const QString, holder);
        if (runsQt(5)) {
            // Any View3D says these.
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Unexpected condition met.*isApiRhiBased"));
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a rendering method that is not based on QRhi"));
        }
        expectWarning(2, "software renderer.*QT_QUICK_BACKEND");
        Scene scene(QString(R"(Item { Rectangle { width: 20; height: 20; color: 'red' }
            %1 { anchors.fill: parent; PerspectiveCamera {} %2 { DropShadow3D {} Model { source: '#Cube' } } } })")
                        .arg(view, holder));
        COMPARE_COLOR(scene.settled().pixel(5, 5), Qt::red, 0);
    }

    void itemsAreDrawnWithoutTheirEffects()
    {
        expectWarning(2, "ItemShadow: .*software renderer");
        expectWarning(3, "BackdropBlur: .*software renderer");
        Scene scene(R"(Item { Rectangle { width: 20; height: 20; color: 'red'
            ItemShadow {}
            BackdropBlur {} } })");
        COMPARE_COLOR(scene.settled().pixel(5, 5), Qt::red, 0);
    }
};

QTEST_MAIN(TestSoftware)
#include "tst_software.moc"
