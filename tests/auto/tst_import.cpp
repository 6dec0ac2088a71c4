// What importing the module does to the rest of a program. Qt keeps what it has learnt of a type until the process
// ends, so this test has a process of its own.
#include "reference.h"
#include "scene.h"

#include <QDirIterator>
#include <QQmlComponent>

#include <array>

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

    // Once a second engine has loaded a type, Qt 6.11 no longer takes the first engine's for the same.
    void everyTypeLoadsAfterAnotherEngineHasUsedOne()
    {
        const auto errorsOf = [](QQmlEngine &engine, const QFileInfo &type) {
            QQmlComponent component(&engine);
            component.setData(QString("import Shadows3D; %1 {}").arg(type.baseName()).toUtf8(), {});
            return component.errorString();
        };
        const QFileInfoList types = QDir(SHADOWS3D_SOURCE_DIR "/qml").entryInfoList({"*.qml"});
        QVERIFY(!types.isEmpty());
        for (const QFileInfo &shared : types) {
            std::array<QQmlEngine, 2> engines;
            for (QQmlEngine &engine : engines) {
                engine.addImportPath(QStringLiteral(SHADOWS3D_IMPORT_PATH));
                QCOMPARE(errorsOf(engine, shared), "");
            }
            for (const QFileInfo &type : types) {
                const QString errors = errorsOf(engines[0], type);
                QVERIFY2(errors.isEmpty(), qPrintable("after " + shared.baseName() + ": " + errors));
            }
        }
    }

    // Qt 6.4 runs stale code from its disk cache for a file that is older than a type which the file uses.
    void everyQmlResourceIsNewerThanEveryHeader()
    {
        QDateTime newest;
        for (QDirIterator it(SHADOWS3D_SOURCE_DIR "/module", {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();)
            newest = std::max(newest, it.nextFileInfo().lastModified());
        Scene(flatView({})).frame();
        const QFileInfoList resources = QDir(":/qt/qml/Shadows3D").entryInfoList({"*.qml"});
        QVERIFY(newest.isValid() && !resources.isEmpty());
        for (const QFileInfo &resource : resources)
            QVERIFY2(resource.lastModified() >= newest, qPrintable(resource.fileName()));
    }
};

QTEST_MAIN(TestImport)
#include "tst_import.moc"
