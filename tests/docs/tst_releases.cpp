#include "page.h"

#include <QAnimationDriver>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QQmlAbstractUrlInterceptor>

namespace {

// The key is a file's path from examples/.
using Files = QMap<QString, QString>;

QFileInfoList releases()
{
    return QDir(SHADOWS3D_RELEASES_DIR).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

bool isSame(const Snippet &a, const Snippet &b)
{
    return a.code == b.code && a.scene == b.scene && a.files == b.files;
}

// Gives the examples of a release, or of this project. Each is a snippet that loads one file, which `place` names.
QList<Snippet> examplesOf(const QString &project)
{
    const QDir examples(project + "/examples");
    Files all;
    for (QDirIterator it(examples.path(), {"*.qml", "*.glsl"}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();) {
        const QString file = it.next();
        all[examples.relativeFilePath(file)] = readFile(file);
    }

    static const QRegularExpression start(R"(^\w+/Main\.qml$|^gallery/pages/(?!TypePage)\w+\.qml$)");
    QList<Snippet> found;
    for (const QString &file : all.keys().filter(start)) {
        // The examples' launcher is a Window, without which Qt 6.4 does not know all of an Item's palette.
        const QString code = "Item { Loader { anchors.fill: parent; source: '" + file + "'; Window {} } }";
        Snippet example{file, code, {}, all};
        const bool isPage = file.contains("/pages/");
        example.files.removeIf([&](Files::iterator other) {
            const bool isOtherPage = other.key() != file && other.key().contains(start);
            return !other.key().startsWith(file.section('/', 0, 0) + '/') || (isPage && isOtherPage);
        });
        found.append(example);
    }
    return found;
}

QList<Snippet> snippetsOf(const QString &project)
{
    QList<Snippet> found;
    for (const Page &page : Page::all(project))
        found += page.snippets;
    return found;
}

// Adds a row for each of the releases' snippets that is not yet among those `drawn`, word for word.
void addRows(QList<Snippet> (*read)(const QString &project), QList<Snippet> drawn)
{
    QTest::addColumn<QString>("release");
    QTest::addColumn<Snippet>("snippet");
    for (const QFileInfo &release : releases()) {
        for (const Snippet &snippet : read(release.filePath())) {
            if (std::any_of(drawn.cbegin(), drawn.cend(), [&](const Snippet &other) { return isSame(other, snippet); }))
                continue;
            QTest::newRow(qPrintable(release.fileName() + ' ' + snippet.place)) << release.filePath() << snippet;
            drawn.append(snippet);
        }
    }
}

// Gives the name that Git has for a file's content.
QString blobName(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray blob = "blob " + QByteArray::number(file.size()) + '\0' + file.readAll();
    return QCryptographicHash::hash(blob, QCryptographicHash::Sha1).toHex();
}

// A release's archive lists its meshes and images without holding them, so this leads an engine to the same bytes.
class Assets : public QQmlAbstractUrlInterceptor
{
public:
    explicit Assets(const QString &release)
    {
        if (!QFile::exists(release + "/assets.txt"))
            return;
        static const QRegularExpression line(R"(blob (\w+)\texamples(/.+))");
        for (const QRegularExpressionMatch &match : line.globalMatch(readFile(release + "/assets.txt"))) {
            const QString blob = match.captured(1);
            const QString today = SHADOWS3D_SOURCE_DIR "/examples" + match.captured(2);
            const QString kept = "tests/docs/releases/assets/" + blob;
            const QString file = blobName(today) == blob ? today : SHADOWS3D_SOURCE_DIR "/" + kept;
            m_files[match.captured(2)] = file;
            if (blobName(file) != blob) {
                m_faults.append(
                    QStringLiteral("examples%1 has changed. Keep the released one: git cat-file blob %2 > %3")
                        .arg(match.captured(2), blob, kept));
            }
        }
    }

    [[nodiscard]] QStringList faults() const { return m_faults; }

    QUrl intercept(const QUrl &url, DataType /*type*/) override
    {
        for (auto it = m_files.cbegin(); it != m_files.cend(); ++it) {
            if (url.path().endsWith(it.key()))
                return QUrl::fromLocalFile(it.value());
        }
        return url;
    }

private:
    Files m_files;
    QStringList m_faults;
};

// Animations stand still while this is installed, so two pictures of a scene differ only by what the test changes.
class StoppedClock : public QAnimationDriver
{
public:
    using QAnimationDriver::QAnimationDriver;
    [[nodiscard]] qint64 elapsed() const override { return 0; }
};

} // namespace

// What was written against a release still works, unchanged. README.md in this folder says how to add one.
class ReleasesTest : public QObject
{
    Q_OBJECT

public:
    // The threaded render loop would install a clock of its own.
    static void initMain() { qputenv("QSG_RENDER_LOOP", "basic"); }

private slots:
    void initTestCase()
    {
        QVERIFY(!releases().isEmpty());
        for (const QFileInfo &release : releases()) {
            const QStringList faults = Assets(release.filePath()).faults();
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        }
        (new StoppedClock(this))->install();
    }

    // First, since with Qt 6.4 what the process has loaded before can hide a palette's newer colours.
    void anExampleShowsAShadow_data()
    {
        // tst_gallery looks for the shadows of today's gallery, and tst_examples for the poster's and the viewer's.
        static const QRegularExpression checked("^(gallery|poster|viewer)/");
        QList<Snippet> current = examplesOf(SHADOWS3D_SOURCE_DIR);
        current.removeIf([](const Snippet &example) { return !example.place.contains(checked); });
        addRows(examplesOf, current);
    }
    void anExampleShowsAShadow()
    {
        QFETCH(const QString, release);
        QFETCH(const Snippet, snippet);
        Assets assets(release);
        // The gallery's menu and controls take room from its scenes.
        Scene host("Item {}", {snippet.place.startsWith("gallery/") ? 850 : 640, 400});
        host.engine()->addUrlInterceptor(&assets);
        QImage without;
        const QImage picture = snippet.draw(host, &without);
        QVERIFY(!picture.isNull());
        const QString name = "released-" + QString(QTest::currentDataTag()).replace('/', '-');
        keep(picture, name);
        keep(without, name + "-without");
        QImage blank = picture;
        blank.fill(picture.pixel(0, 0));
        QCOMPARE_GT(pixelsApart(picture, blank, 8), 1000);
        QVERIFY2(!without.isNull(), "It has no shadow");
        // A gallery page's controls and QML, at its right and its foot, show the shadow's values even if it is not
        // drawn.
        const QRect scene =
            snippet.place.startsWith("gallery/") ? picture.rect().adjusted(0, 0, -350, -200) : picture.rect();
        QCOMPARE_GT(pixelsApart(picture.copy(scene), without.copy(scene), 8), 100);
    }

    void motionIsNotTakenForAShadow()
    {
        const QString code = R"(Rectangle { BoxShadow { color: "transparent" }
            ColorAnimation on color { from: "red"; to: "blue"; duration: 700; loops: Animation.Infinite } })";
        Scene host("Item {}", {160, 120});
        QImage without;
        const QImage picture = Snippet{"motion", code, {}, {}}.draw(host, &without);
        QCOMPARE(difference(picture, without), 0);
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

    // One that is still in the manual, word for word, is drawn by tst_manual.
    void aSnippetShowsItsShadow_data() { addRows(snippetsOf, snippetsOf(SHADOWS3D_SOURCE_DIR)); }
    void aSnippetShowsItsShadow()
    {
        QFETCH(const Snippet, snippet);
        verifyShowsItsShadow(snippet);
    }
};

QTEST_MAIN(ReleasesTest)
#include "tst_releases.moc"
