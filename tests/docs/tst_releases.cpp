#include "page.h"

#include <QQmlComponent>

namespace {

QFileInfoList releases()
{
    return QDir(SHADOWS3D_RELEASES_DIR).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace

// What was written against a release still works, unchanged. README.md in this folder says how to add one.
class ReleasesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(!releases().isEmpty()); }

    // First, since with Qt 6.4 what the process has loaded before can hide a palette's newer colours.
    void anExampleDraws_data()
    {
        QTest::addColumn<QString>("file");
        for (const QFileInfo &release : releases()) {
            const QDir examples(release.filePath() + "/examples");
            QStringList files;
            for (const QString &name : examples.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                files.append(name + "/Main.qml");
            for (const QString &name : QDir(examples.filePath("gallery/pages")).entryList({"*Page.qml"}))
                files.append("gallery/pages/" + name);
            files.removeOne("gallery/pages/TypePage.qml"); // their base
            for (const QString &file : std::as_const(files)) {
                if (examples.exists(file))
                    QTest::newRow(qPrintable(release.fileName() + ' ' + file)) << examples.filePath(file);
            }
        }
    }
    void anExampleDraws()
    {
        QFETCH(const QString, file);
        // The examples' launcher is a Window, without which Qt 6.4 does not know all of an Item's palette.
        Scene scene(QString("Loader { source: '%1'; Window {} }").arg(QUrl::fromLocalFile(file).toString()),
                    {640, 400});
        const QImage picture = scene.settled();
        keep(picture, "released-" + QString(QTest::currentDataTag()).replace('/', '-'));
        QVERIFY(scene.object("item"));
        QImage blank = picture;
        blank.fill(picture.pixel(0, 0));
        QCOMPARE_GT(pixelsApart(picture, blank, 8), 1000);
    }

    void theApiListOnlyGrows()
    {
        const QStringList listed = readFile("tests/docs/api.txt").split('\n');
        for (const QFileInfo &release : releases()) {
            for (const QString &line : readFile(release.filePath() + "/tests/docs/api.txt").split('\n'))
                QVERIFY2(listed.contains(line), qPrintable(release.fileName() + " has " + line));
        }
    }

    void anImportMayNameAnyVersion()
    {
        QStringList versions{SHADOWS3D_VERSION};
        for (const QFileInfo &release : releases())
            versions.append(release.fileName());
        for (const QString &version : std::as_const(versions)) {
            Scene scene("import Shadows3D " + version
                        + " as Named; Named.ShadowView { Named.ShadowLayer { "
                          "Named.DropShadow3D { id: shadow } } OrthographicCamera {} }");
            QVERIFY(scene.object("shadow"));
        }
    }

    void aSnippetDraws_data()
    {
        QTest::addColumn<Snippet>("snippet");
        // One that is still in the manual, word for word, is drawn by tst_manual.
        QList<Snippet> current;
        for (const Page &page : Page::all())
            current += page.snippets;
        for (const QFileInfo &release : releases()) {
            for (const Page &page : Page::all(release.filePath())) {
                for (const Snippet &snippet : page.snippets) {
                    const auto isSame = [&](const Snippet &other) {
                        return other.code == snippet.code && other.scene == snippet.scene
                            && other.files == snippet.files;
                    };
                    if (std::none_of(current.cbegin(), current.cend(), isSame))
                        QTest::newRow(qPrintable(release.fileName() + ' ' + snippet.place)) << snippet;
                }
            }
        }
    }
    void aSnippetDraws()
    {
        QFETCH(const Snippet, snippet);
        Scene host("Item {}", {160, 120});
        QVERIFY(!snippet.draw(host).isNull());
    }
};

QTEST_MAIN(ReleasesTest)
#include "tst_releases.moc"
