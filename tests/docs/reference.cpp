#include "reference.h"

#include "page.h"

namespace {

DocumentedType read(const QStringList &lines)
{
    DocumentedType section;
    QString table;
    for (const QString &line : lines) {
        if (line.startsWith("Inherits "))
            section.inherits = line;
        if (!line.startsWith('|'))
            table.clear();
        if (!line.startsWith("| "))
            continue;
        const QStringList cells = line.sliced(2).chopped(2).remove('`').split(" | ");
        if (table.isEmpty())
            table = cells.first();
        else if (table == "property")
            section.properties[cells.first()] = {cells.value(1), cells.value(2), cells.value(3), cells.value(5)};
        else if (table == "function")
            section.functions.append(cells.first());
    }
    section.functions.sort();
    return section;
}

QString anchor(const QString &heading)
{
    return heading.toLower().replace(' ', '-');
}

QMap<QString, DocumentedType::Property> withInherited(const DocumentedType &section,
                                                      const QMap<QString, DocumentedType> &sections)
{
    QMap<QString, DocumentedType::Property> properties;
    for (auto it = sections.begin(); it != sections.end(); ++it) {
        if (section.inherits.contains("(#" + anchor(it.key()) + ')'))
            properties.insert(withInherited(it.value(), sections));
    }
    properties.insert(section.properties);
    return properties;
}

} // namespace

QMap<QString, DocumentedType> DocumentedType::all()
{
    QMap<QString, DocumentedType> sections;
    for (const Page &page : Page::all()) {
        if (!page.name.startsWith("docs/reference/"))
            continue;
        for (const QString &section : page.text.split("\n## ").sliced(1))
            sections[section.section('\n', 0, 0)] = read(section.split('\n'));
    }

    QMap<QString, DocumentedType> types;
    for (auto it = sections.cbegin(); it != sections.cend(); ++it) {
        if (!it->inherits.isEmpty())
            types[it.key()] = {withInherited(it.value(), sections), it->functions, it->inherits};
    }
    return types;
}
