#include "scene.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace {

struct Outcome
{
    int status;
    QString messages;
};

Outcome launch(const QString &example, const QStringList &arguments)
{
    QProcess app;
    app.setProcessChannelMode(QProcess::MergedChannels);
    app.start(QStringLiteral(SHADOWS3D_EXAMPLES_DIR "/") + example, arguments);
    const bool ended = app.waitForFinished(240000) && app.exitStatus() == QProcess::NormalExit;
    return {ended ? app.exitCode() : -1, QString::fromUtf8(app.readAll())};
}

qsizetype colourCount(const QImage &image)
{
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            colours.insert(image.pixel(x, y));
    }
    return colours.size();
}

} // namespace

class TestExamples : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        if (QStringLiteral(SHADOWS3D_EXAMPLES_DIR).isEmpty())
            QSKIP("SHADOWS3D_BUILD_EXAMPLES is off");
    }

    void drawsWithNoWarning_data()
    {
        QTest::addColumn<QString>("example");
        const QDir examples(QStringLiteral(SHADOWS3D_SOURCE_DIR "/examples"));
        const QStringList names = examples.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(names.contains("minimal"));
        for (const QString &name : names) {
            if (examples.exists(name + "/Main.qml"))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void drawsWithNoWarning()
    {
        QFETCH(QString, example);
        const QString file = m_folder.filePath(example + ".png");
        const Outcome outcome = launch(example, {"--save", file});
        QVERIFY2(outcome.messages.isEmpty(), qPrintable(outcome.messages));
        QCOMPARE(outcome.status, 0);

        const QImage picture(file);
        keep(picture, "example-" + example);
        QVERIFY2(picture.width() >= 200 && picture.height() >= 200, "Main.qml needs a default size");
        QVERIFY(colourCount(picture) > 8);
    }

    // Half way through its swing, her shadow's shoulders cross the tall tower's left edge, with the moon beyond it.
    void posterShadowStopsAtTheSky()
    {
        const QString poster = QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/examples/poster/Main.qml").toString();
        Scene scene(QStringLiteral(R"(Loader { id: loader; source: "%1" })").arg(poster), {1000, 640});
        scene.run("loader.item.swinging = false; loader.item.swing = 0.5");
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixelColor(800, 270), QColor("#e8452c"), 1);
        COMPARE_COLOR(picture.pixelColor(779, 270), QColor("#f7bf4f"), 1);
    }

    void textFollowsTheLanguage()
    {
        const auto caption = [this](const QString &language) {
            const QString file = m_folder.filePath(language + ".png");
            launch("poster", {"--save", file, "--language", language});
            return QImage(file).copy(60, 535, 500, 75);
        };
        const QImage english = caption("en");
        // Qt's glyphs differ by a few levels from one run to the next.
        QVERIFY(difference(caption("fr"), english) <= 16);
        const QImage german = caption("de_DE");
        QVERIFY(!german.isNull() && difference(german, english) > 100);
    }

    void badOptionsAreExplained_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no folder") << QStringList{"--save", m_folder.filePath("none/a.png")} << "Cannot write";
        QTest::newRow("no number") << QStringList{"--after", "soon"} << "needs a number";
    }

    void badOptionsAreExplained()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Outcome outcome = launch("minimal", arguments);
        QVERIFY2(outcome.messages.contains(message), qPrintable(outcome.messages));
        QCOMPARE(outcome.status, 1);
    }
};

QTEST_MAIN(TestExamples)
#include "tst_examples.moc"
