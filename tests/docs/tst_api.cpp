#include "api.h"
#include "page.h"

#include <QFile>
#include <QQmlComponent>

// The public API is what api.txt lists. A released line there is never removed or changed.
class ApiTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { m_types = PublicType::all(); }

    void listedMembersStay()
    {
        QStringList lost = without(listed(), actual());
        // A caller may leave out a function's last parameters, so it can gain some.
        lost.removeIf([all = actual()](const QString &line) {
            return line.endsWith(')') && !all.filter(line.chopped(1) + ", ").isEmpty();
        });
        QVERIFY2(lost.isEmpty(), qPrintable("Removed or changed, which breaks users' code:\n" + lost.join('\n')));
    }

    void newMembersAreListed()
    {
        const QStringList added = without(actual(), listed());
        for (const QString &line : added)
            qInfo("%s", qPrintable(line));
        QVERIFY2(added.isEmpty(), "Add the lines above to tests/docs/api.txt, or start the names with s3d");
    }

    // Some are declared in an internal base type.
    void enumeratorsCanBeNamed()
    {
        QQmlEngine engine;
        engine.addImportPath(SHADOWS3D_IMPORT_PATH);
        for (const PublicType &type : std::as_const(m_types)) {
            for (auto it = type.enumerators.begin(); it != type.enumerators.end(); ++it) {
                const QString name = type.name + '.' + it.key();
                QQmlComponent component(&engine);
                component.setData("import QtQml; import Shadows3D; QtObject { property var value: " + name.toUtf8()
                                      + " }",
                                  QUrl("file:enumerator.qml"));
                const std::unique_ptr<QObject> object(component.create());
                QVERIFY2(object && object->property("value") == it.value(), qPrintable(name));
            }
        }
    }

    // Or a user's own Blur.qml would be hidden by the module's.
    void privateTypesCannotBeImported()
    {
        QQmlEngine engine;
        engine.addImportPath(SHADOWS3D_IMPORT_PATH);
        QQmlComponent component(&engine);
        component.setData("import Shadows3D; Blur {}", QUrl("file:private.qml"));
        QVERIFY(QFile::exists(SHADOWS3D_IMPORT_PATH "/Shadows3D/Blur.qml"));
        QVERIFY2(component.errorString().contains("Blur is not a type"), qPrintable(component.errorString()));
    }

private:
    static QStringList listed() { return readFile("tests/docs/api.txt").split('\n', Qt::SkipEmptyParts); }

    static QStringList without(QStringList lines, const QStringList &others)
    {
        lines.removeIf([&](const QString &line) { return others.contains(line); });
        return lines;
    }

    [[nodiscard]] QStringList actual() const
    {
        QStringList lines;
        for (const PublicType &type : m_types) {
            for (const QString &base : type.bases)
                lines.append(type.name + " inherits " + base);
            for (auto it = type.properties.begin(); it != type.properties.end(); ++it) {
                lines.append(QStringLiteral("%1.%2: %3%4 = %5")
                                 .arg(type.name, it.key(), it->writable ? "" : "readonly ", it->type, it->value));
            }
            for (auto it = type.enumerators.begin(); it != type.enumerators.end(); ++it)
                lines.append(QStringLiteral("%1.%2 = %3").arg(type.name, it.key()).arg(it.value()));
            for (const QString &function : type.functions)
                lines.append(type.name + '.' + function);
        }
        return lines;
    }

    QList<PublicType> m_types;
};

QTEST_MAIN(ApiTest)
#include "tst_api.moc"
