#include "page.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace {

constexpr QLatin1StringView module(SHADOWS3D_SOURCE_DIR "/module/");

QStringList captures(const QString &pattern, const QString &path)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : expression.globalMatch(readFile(path)))
        found.append(match.captured(1));
    return found;
}

// In the order of the table that contributors read.
QStringList folders()
{
    return captures(R"(^\| `module/(\w+)` \|)", "docs/architecture.md");
}

} // namespace

class FoldersTest : public QObject
{
    Q_OBJECT

private slots:
    void theTableListsEveryFolder()
    {
        QStringList listed = folders();
        listed.sort();
        QCOMPARE(listed, QDir(module).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name));
    }

    void aFolderIncludesOnlyThoseAboveIt_data()
    {
        QTest::addColumn<QStringList>("allowed");
        QStringList allowed;
        for (const QString &folder : folders()) {
            allowed.append(folder);
            QTest::newRow(qPrintable(folder)) << allowed;
        }
    }

    void aFolderIncludesOnlyThoseAboveIt()
    {
        QFETCH(QStringList, allowed);
        const QFileInfoList files = QDir(module + allowed.constLast()).entryInfoList({"*.cpp", "*.h"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            for (const QString &path : captures(R"re(^(?:#include |Q_MOC_INCLUDE\()"(.*)")re", file.filePath())) {
                const bool generated = path.endsWith(".moc") || path == "shadows3d_export.h";
                QVERIFY2(generated || allowed.contains(path.section('/', 0, -2)),
                         qPrintable(file.filePath() + " includes " + path));
            }
        }
    }

    // In a second engine on Qt 6.8, such a cast gives null.
    void noQmlCastsToAQmlFile()
    {
        QFileInfoList files;
        QStringList types;
        for (QDirIterator it(SHADOWS3D_SOURCE_DIR "/qml", {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            if (const QFileInfo file(it.next()); !file.filePath().contains("/qml/designer/")) {
                files.append(file);
                types.append(file.baseName());
            }
        }
        QVERIFY(types.contains("Filter"));
        for (const QFileInfo &file : std::as_const(files)) {
            for (const QString &type : captures(R"(^(?:(?!//).)*\b(?:as|instanceof) ([A-Z]\w*))", file.filePath()))
                QVERIFY2(!types.contains(type), qPrintable(file.fileName() + " casts to " + type));
        }
    }

    // So that a reader of the table learns of every workaround, and can run what pins it.
    void theTableOfWorkaroundsIsWhole()
    {
        const QString table = module + "compat/README.md";
        const QStringList named = captures(R"(`(\w+\.h)`)", table);
        for (const QString &header : QDir(module + "compat").entryList({"*.h"}))
            QVERIFY2(named.contains(header), qPrintable(header));
        const QStringList tests = captures(R"(`(tst_\w+ \w+)`)", table);
        QVERIFY(!tests.isEmpty());
        for (const QString &test : tests) {
            const QString source = "tests/auto/" + test.section(' ', 0, 0) + ".cpp";
            QVERIFY2(captures(R"(void (\w+)\(\))", source).contains(test.section(' ', 1)), qPrintable(test));
        }
    }
};

QTEST_APPLESS_MAIN(FoldersTest)
#include "tst_folders.moc"
