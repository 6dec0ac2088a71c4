#include "scene.h"

#include <QDir>
#include <QXmlStreamReader>

namespace {

struct Message
{
    QString source;
    QString translation;
};

// The finished messages of a file in translations/.
QList<Message> messages(const QString &name)
{
    QFile file(QStringLiteral(SHADOWS3D_SOURCE_DIR "/translations/") + name);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<Message> found;
    QString source;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            found.append({source, xml.readElementText(QXmlStreamReader::IncludeChildElements)});
    }
    return found;
}

QSet<QString> placeholders(const QString &text)
{
    static const QRegularExpression placeholder(QStringLiteral("%L?(\\d+|n)"));
    QSet<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

const char *const english = "%1 is not a number, so it is drawn as %2. Check its binding.";

// What the warning above should be in `language`, which is English if it is empty.
QString expected(const QString &language)
{
    if (language.isEmpty())
        return english;
    const QList<Message> all = messages("shadows3d_" + language + ".ts");
    const auto found = std::find_if(all.begin(), all.end(), [](const Message &m) { return m.source == english; });
    return found == all.end() ? QStringLiteral("missing from the .ts file") : found->translation;
}

const char *const label = R"(Item {
    id: root
    property string label: qsTranslate("Shadows3D::Report", "%1 is not a number, so it is drawn as %2. Check its binding.")
})";

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void followsTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("language");
        QTest::newRow("Germany") << "de_DE"
                                 << "de";
        QTest::newRow("Switzerland") << "de_CH"
                                     << "de";
        QTest::newRow("Japan") << "ja_JP"
                               << "ja";
        QTest::newRow("China") << "zh_CN"
                               << "zh_Hans";
        QTest::newRow("Singapore") << "zh_SG"
                                   << "zh_Hans";
        QTest::newRow("Taiwan") << "zh_TW"
                                << "";
        QTest::newRow("France") << "fr_FR"
                                << "";
        QTest::newRow("Britain") << "en_GB"
                                 << "";
    }

    void followsTheLocale()
    {
        QFETCH(QString, locale);
        QFETCH(QString, language);
        QLocale::setDefault(QLocale(locale));
        Scene scene(label);
        QCOMPARE(scene.run("label").toString(), expected(language));
    }

    void followsUiLanguage()
    {
        QLocale::setDefault(QLocale("de_DE"));
        Scene scene(label);
        scene.run("Qt.uiLanguage = 'ja'");
        QCOMPARE(scene.run("label").toString(), expected("ja"));
        scene.run("Qt.uiLanguage = 'en'");
        QCOMPARE(scene.run("label").toString(), expected(""));
        scene.run("Qt.uiLanguage = ''");
        QCOMPARE(scene.run("label").toString(), expected("de"));
    }

    void warningsAreTranslated()
    {
        QLocale::setDefault(QLocale("ja_JP"));
        Scene scene("Item { id: root }");
        expectWarning(1, QRegularExpression::escape(expected("ja").arg("blur").arg(4)));
        QCOMPARE(scene.run("S3dReport.limited(root, 'blur', NaN, 0, 512, 4)").toInt(), 4);
    }

    void translationsKeepTheirPlaceholders()
    {
        const QStringList files = QDir(QStringLiteral(SHADOWS3D_SOURCE_DIR "/translations")).entryList({"*.ts"});
        QVERIFY(files.size() >= 6);
        for (const QString &file : files) {
            const QList<Message> all = messages(file);
            QVERIFY2(!all.isEmpty(), qPrintable(file));
            for (const Message &message : all) {
                QVERIFY2(placeholders(message.source) == placeholders(message.translation),
                         qPrintable(file + ": " + message.source));
            }
        }
    }
};

QTEST_MAIN(TestTranslations)
#include "tst_translations.moc"
