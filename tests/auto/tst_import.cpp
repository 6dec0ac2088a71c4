// What importing the module does to the rest of a program. Qt keeps what it has learnt of a type until the process
// ends, so this test has a process of its own.
#include "scene.h"

#include <QQmlComponent>

class TestImport : public QObject
{
    Q_OBJECT

private slots:
    void itemsKeepTheirNewerProperties()
    {
        failOnWarnings();
        QQmlEngine engine;
        engine.addImportPath(QStringLiteral(SHADOWS3D_IMPORT_PATH));
        // This C++ type derives from Item. In a user's program, chance decides whether Qt compiles such a type first.
        QQmlComponent first(&engine);
        first.setData("import Shadows3D; S3dPaint {}", {});
        QVERIFY2(first.isReady(), qPrintable(first.errorString()));

        Scene scene(QString("Rectangle { palette.placeholderText: '#102030'; color: palette.placeholderText; %1 }")
                        .arg(runsQt(5) ? "layer.live: false" : ""));
        COMPARE_COLOR(scene.frame().pixelColor(100, 75), "#102030", 0);
    }
};

QTEST_MAIN(TestImport)
#include "tst_import.moc"
