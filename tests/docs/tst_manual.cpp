#include "api.h"
#include "page.h"
#include "reference.h"

#include <QDir>
#include <QXmlStreamReader>

namespace {

// A default in the reference may be an enumerator, the property that it follows, or a colour's name.
QString resolved(const PublicType &type, const DocumentedType::Property &row)
{
    if (row.type == "enumeration")
        return QString::number(type.enumerators.value(row.value, -1));
    if (type.properties.contains(row.value))
        return type.properties[row.value].value;
    return row.type == "color" ? QVariant(QColor(row.value)).toString() : row.value;
}

QRegularExpressionMatch limitsOf(const DocumentedType::Property &row)
{
    static const QRegularExpression limits("^(-?[\\d.e]+) to ([\\d.e]+)");
    return limits.match(row.range);
}

// Whether a translation context is the module's, as against Design Studio's.
bool isInModule(const QString &context)
{
    return context.startsWith("Shadows3D::") || QFile::exists(SHADOWS3D_IMPORT_PATH "/Shadows3D/" + context + ".qml");
}

} // namespace

// The manual agrees with the module.
class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        failOnImplicitCamera();
        m_pages = Page::all();
        m_types = PublicType::all();
        m_reference = DocumentedType::all();
    }

    void snippetDraws_data()
    {
        QTest::addColumn<Snippet>("snippet");
        for (const Page &page : std::as_const(m_pages)) {
            for (const Snippet &snippet : page.snippets)
                QTest::newRow(qPrintable(snippet.place)) << snippet;
        }
    }

    void snippetDraws()
    {
        QFETCH(const Snippet, snippet);
        verifyShowsItsShadow(snippet);
    }

    void picturesAreThoseOnThePages()
    {
        QStringList shown;
        for (const Page &page : std::as_const(m_pages)) {
            for (const Picture &picture : page.pictures) {
                QVERIFY2(picture.fault.isEmpty(), qPrintable(picture.fault));
                shown.append(QFileInfo(picture.path).fileName());
            }
        }
        shown.sort();
        QCOMPARE(QDir(SHADOWS3D_SOURCE_DIR "/docs/pictures/snippets").entryList(QDir::Files, QDir::Name), shown);
    }

    void referenceHasEachType()
    {
        QStringList names;
        for (const PublicType &type : std::as_const(m_types))
            names.append(type.name);
        QCOMPARE(m_reference.keys(), names);
    }

    void referenceHasEachMember_data()
    {
        QTest::addColumn<PublicType>("type");
        for (const PublicType &type : std::as_const(m_types))
            QTest::newRow(qPrintable(type.name)) << type;
    }

    void referenceHasEachMember()
    {
        QFETCH(const PublicType, type);
        const DocumentedType documented = m_reference.value(type.name);
        QVERIFY2(documented.inherits.contains(type.bases.first()), qPrintable("It inherits " + type.bases.first()));
        QCOMPARE(documented.functions, type.functions);
        QCOMPARE(documented.properties.keys().join(' '), type.properties.keys().join(' '));

        for (auto row = documented.properties.begin(); row != documented.properties.end(); ++row) {
            const PublicType::Property real = type.properties[row.key()];
            const QString name = row.key() + ": ";
            const bool enumeration = row->type == "enumeration";
            QCOMPARE(name + (enumeration ? "int" : row->type), name + real.type);
            if (real.value != "built in")
                QCOMPARE(name + resolved(type, *row), name + real.value);
            QVERIFY2(!row->range.isEmpty() && !row->cost.isEmpty(), qPrintable(name + "no range or no cost"));
            for (const QString &key : enumeration ? row->range.split(", ") : QStringList())
                QVERIFY2(type.enumerators.contains(key), qPrintable(name + key));
        }
    }

    void referenceHasTheRealRanges_data()
    {
        QTest::addColumn<QString>("type");
        for (auto it = m_reference.cbegin(); it != m_reference.cend(); ++it) {
            const auto limited = [](const DocumentedType::Property &row) { return limitsOf(row).hasMatch(); };
            if (std::any_of(it->properties.begin(), it->properties.end(), limited))
                QTest::newRow(qPrintable(it.key())) << it.key();
        }
    }

    // The warning for a value out of range states the range.
    void referenceHasTheRealRanges()
    {
        QFETCH(const QString, type);
        const DocumentedType documented = m_reference.value(type);
        QString code = type + " {\n";
        for (auto row = documented.properties.begin(); row != documented.properties.end(); ++row) {
            const QRegularExpressionMatch limits = limitsOf(*row);
            if (!limits.hasMatch())
                continue;
            const double least = limits.captured(1).toDouble();
            const QString format = row->type == "vector3d" ? "%1: Qt.vector3d(%2, 0, 0)\n" : "%1: %2\n";
            code += format.arg(row.key()).arg(least - 1);
            const QString advice = QStringLiteral("between %1 and %2.").arg(least).arg(limits.captured(2).toDouble());
            QTest::ignoreMessage(
                QtWarningMsg,
                QRegularExpression(' ' + row.key() + " is .*" + QRegularExpression::escape(advice) + '$'));
        }
        Scene host("Item {}", {160, 120});
        const Snippet snippet{type, code + '}', {}, {}};
        QVERIFY(!snippet.draw(host).isNull());
    }

    // The page quotes the start of each message, with … for what varies.
    void eachWarningIsExplained()
    {
        const QString page = readFile("docs/no-shadow.md");
        QXmlStreamReader catalogue(readFile("translations/shadows3d_de.ts"));
        QStringList messages;
        bool inModule = false;
        while (!catalogue.atEnd()) {
            if (catalogue.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (catalogue.name() == u"name")
                inModule = isInModule(catalogue.readElementText());
            else if (catalogue.name() == u"source" && inModule)
                messages.append(catalogue.readElementText());
        }
        QVERIFY(!messages.isEmpty());

        QStringList missing;
        for (const QString &message : std::as_const(messages)) {
            QString start = message.section(QRegularExpression("[.,:;]( |$)"), 0, 0);
            if (!page.contains(start.replace(QRegularExpression("%\\d"), "…")))
                missing.append(start);
        }
        QVERIFY2(missing.isEmpty(), qPrintable("docs/no-shadow.md does not quote:\n" + missing.join('\n')));
    }

private:
    QList<Page> m_pages;
    QList<PublicType> m_types;
    QMap<QString, DocumentedType> m_reference;
};

QTEST_MAIN(ManualTest)
#include "tst_manual.moc"
