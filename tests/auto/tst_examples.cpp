#include "models.h"
#include "scene.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace {

struct Outcome
{
    int status;
    QString messages;
};

Outcome launch(const QString &example, const QStringList &arguments, double pixelRatio = 1)
{
    QProcess app;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_SCALE_FACTOR", QString::number(pixelRatio));
    app.setProcessEnvironment(environment);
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

QString loaderOf(const QString &example)
{
    const QUrl file = QUrl::fromLocalFile(SHADOWS3D_SOURCE_DIR "/examples/" + example + "/Main.qml");
    return QStringLiteral(R"(Loader { id: loader; source: "%1" })").arg(file.toString());
}

// Counts the white cards in the dashboard's list, at half its size, down a line that is clear of their text.
int deviceRows(const QImage &picture)
{
    const auto isCard = [&](int y) { return difference(picture.pixelColor(445, y), QColor(Qt::white)) < 16; };
    int count = 0;
    for (int y = 54; y < 227; ++y)
        count += isCard(y) && !isCard(y - 1) ? 1 : 0;
    return count;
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
        // A software renderer's time goes on pixels, so this draws a quarter of them.
        const double pixelRatio = 0.5;
        const Outcome outcome = launch(example, {"--save", file}, pixelRatio);
        QVERIFY2(outcome.messages.isEmpty(), qPrintable(outcome.messages));
        QCOMPARE(outcome.status, 0);

        const QImage picture(file);
        keep(picture, "example-" + example);
        const QSize size = picture.size() / pixelRatio;
        QVERIFY2(size.width() >= 200 && size.height() >= 200, "Main.qml needs a default size");
        QVERIFY(colourCount(picture) > 8);
    }

    // Half way through its swing, her shadow's shoulders cross the tall tower's left edge, with the moon beyond it.
    void posterShadowStopsAtTheSky()
    {
        Scene scene(loaderOf("poster"), {1000, 640});
        scene.run("loader.item.swinging = false; loader.item.swing = 0.5");
        const QImage picture = scene.settled();
        COMPARE_COLOR(picture.pixelColor(800, 270), QColor("#e8452c"), 1);
        COMPARE_COLOR(picture.pixelColor(779, 270), QColor("#f7bf4f"), 1);
    }

    void typingFiltersTheDashboardsDevices()
    {
        Scene scene(loaderOf("dashboard"), {500, 320});
        QQuickWindow *window = scene.window();
        window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window, 60000));
        const auto search = [&](const QByteArray &text) {
            QTest::keySequence(window, QKeySequence::SelectAll);
            QTest::keyClick(window, Qt::Key_Backspace);
            for (const char key : text)
                QTest::keyClick(window, key);
            const QImage picture = scene.frame();
            keep(picture, "dashboard-search-" + text.trimmed());
            return picture;
        };
        const auto *note = scene.root()->findChild<QQuickItem *>("note");
        QVERIFY(note);

        drawFrame(window);
        // The field takes no keys until it is clicked.
        QCOMPARE(deviceRows(search("z")), 6);
        QTest::mouseClick(window, Qt::LeftButton, {}, {425, 43});
        // These are the car charger, the dishwasher and the sprinklers.
        QCOMPARE(deviceRows(search("er")), 3);
        QCOMPARE(deviceRows(search("  hEAT P ")), 1);
        QVERIFY(!note->isVisible());
        QCOMPARE(deviceRows(search("sauna")), 0);
        QVERIFY(note->isVisible());
        QCOMPARE(deviceRows(search(" ")), 6);
    }

    void theDashboardsDialogIsFrosted()
    {
        Scene scene(loaderOf("dashboard"), {500, 320});
        // The sum of the steps between neighbours, along a row of the dialog that has no text.
        const auto detail = [](const QImage &picture) {
            int sum = 0;
            for (int x = 180; x < 320; ++x)
                sum += std::max(0, difference(picture.pixelColor(x, 106), picture.pixelColor(x + 1, 106)) - 6);
            return sum;
        };
        QVERIFY(detail(scene.settled()) > 100);
        QTest::mouseClick(scene.window(), Qt::LeftButton, {}, {72, 94});
        const auto *dialog = scene.root()->findChild<QObject *>("away");
        QTRY_VERIFY_WITH_TIMEOUT(dialog->property("opened").toBool(), 60000);
        const QImage open = scene.frame();
        keep(open, "dashboard-dialog");
        QCOMPARE(detail(open), 0);
    }

    void textFollowsTheLanguage()
    {
        const auto caption = [this](const QString &language) {
            const QString file = m_folder.filePath(language + ".png");
            launch("poster", {"--save", file, "--after", "0", "--language", language});
            return QImage(file).copy(60, 535, 500, 75);
        };
        const QImage english = caption("en");
        // Qt's glyphs differ by a few levels from one run to the next.
        QVERIFY(difference(caption("fr"), english) <= 16);
        const QImage german = caption("de_DE");
        QVERIFY(!german.isNull() && difference(german, english) > 100);
    }

    void theViewerFitsAFileAndShadesTheFloor_data()
    {
        QTest::addColumn<QString>("file");
        writeGltf(m_folder.filePath("a box.gltf"), "skin",
                  {{"pbrMetallicRoughness",
                    QJsonObject{{"baseColorFactor", QJsonArray{0, 1, 0, 1}}, {"metallicFactor", 0}}}});
        QByteArray obj = "mtllib box.mtl\nusemtl green\n";
        for (const Vertex &vertex : boxTriangles())
            obj += QString("v %1 %2 %3\n")
                       .arg(vertex.position.x() * 1e3 + 5e5)
                       .arg(vertex.position.y() * 1e3)
                       .arg(vertex.position.z() * 1e3)
                       .toUtf8();
        for (int i = 1; i < 36; i += 3)
            obj += QString("f %1 %2 %3\n").arg(i).arg(i + 1).arg(i + 2).toUtf8();
        writeFile(m_folder.filePath("box.obj"), obj);
        writeFile(m_folder.filePath("box.mtl"), "newmtl green\nKd 0 1 0\n");
        writeMesh(m_folder.filePath("box.mesh"), boxTriangles());
        writeFile(m_folder.filePath("Box.qml"),
                  "import QtQuick3D; Model { source: 'box.mesh'; y: -900; materials: DefaultMaterial { diffuseColor: "
                  "'lime' } }");
        QTest::newRow("QML") << "Box.qml";
        if (canImport()) {
            QTest::newRow("at run time") << "a box.gltf";
            QTest::newRow("through balsam") << "box.obj";
        }
    }

    void theViewerFitsAFileAndShadesTheFloor()
    {
        QFETCH(const QString, file);
        const QString saved = m_folder.filePath("viewed.png");
        const Outcome outcome = launch("viewer", {m_folder.filePath(file), "--save", saved});
        QVERIFY2(outcome.messages.isEmpty() && outcome.status == 0, qPrintable(outcome.messages));
        const QImage picture(saved);
        keep(picture, "viewer " + file);
        QRect box;
        int shaded = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QColor color = picture.pixelColor(x, y);
                if (color.green() > color.red() + 50)
                    box |= QRect(x, y, 1, 1);
                shaded += color.blue() > color.green() && color.red() < 200 ? 1 : 0;
            }
        }
        QVERIFY(picture.rect().adjusted(20, 20, -20, -20).contains(box));
        QVERIFY(box.height() > picture.height() / 2);
        QVERIFY(shaded > 3000);
    }

    void theViewerDrawsAFileCelShaded()
    {
        writeMesh(m_folder.filePath("toon.mesh"), boxTriangles());
        writeFile(
            m_folder.filePath("Toon.qml"),
            "import QtQuick3D; Model { source: 'toon.mesh'; materials: DefaultMaterial { diffuseColor: 'lime' } }");
        const QString saved = m_folder.filePath("toon.png");
        const Outcome outcome = launch("viewer", {"--toon", m_folder.filePath("Toon.qml"), "--save", saved});
        QVERIFY2(outcome.messages.isEmpty() && outcome.status == 0, qPrintable(outcome.messages));
        const QImage picture(saved);
        const auto count = [&](const QColor &color) {
            QImage plain = picture;
            plain.fill(color);
            return picture.width() * picture.height() - pixelsApart(picture, plain, 1);
        };
        // Two faces in full light, one in the shade, and ink.
        QVERIFY(count("#00ff00") > 30000);
        QVERIFY(count("#009800") > 10000);
        QVERIFY(count("#201828") > 1000);
    }

    void theViewerNamesAFileThatItCannotShow_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto imported = [](const char *cause) { return canImport() ? cause : "has no importer"; };
        QTest::newRow("missing") << "none.glb" << QByteArray() << "No such file";
        QTest::newRow("a folder") << "." << QByteArray() << "It is a folder";
        QTest::newRow("empty") << "empty.obj" << QByteArray("") << "It is empty";
        QTest::newRow("damaged glTF") << "cut.gltf" << QByteArray("{ \"asset\"") << imported("Qt says");
        // Qt 6.4 leaves all but glTF to balsam, where Qt 6.8 tries any file at run time.
        QTest::newRow("damaged FBX") << "cut.fbx" << QByteArray("junk")
                                     << imported(runsQt(8) ? "Qt says" : "balsam says");
        QTest::newRow("not a model") << "notes.txt" << QByteArray("junk")
                                     << imported(runsQt(8) ? "No suitable reader" : "unsupported file extension");
        QTest::newRow("damaged mesh") << "cut.mesh" << QByteArray("junk") << "Qt can load none of its meshes";
        QTest::newRow("bad QML") << "Bad.qml" << QByteArray("Nothing {}") << "Nothing is not a type";
        QTest::newRow("2D") << "Flat.qml" << QByteArray("import QtQuick; Item {}") << "not a Node";
        QTest::newRow("no mesh") << "Bare.qml" << QByteArray("import QtQuick3D; Node {}") << "no mesh";
    }

    void theViewerNamesAFileThatItCannotShow()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        if (!content.isNull())
            writeFile(m_folder.filePath(file), content);
        const Outcome outcome = launch("viewer", {m_folder.filePath(file), "--save", m_folder.filePath("never.png")});
        QVERIFY2(outcome.messages.contains("Cannot show " + m_folder.filePath(file))
                     && outcome.messages.contains(cause),
                 qPrintable(outcome.messages));
        QCOMPARE(outcome.status, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("never.png")));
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
