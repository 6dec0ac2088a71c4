#pragma once

#include <QMap>
#include <QStringList>

// What docs/reference says of one type, with all that it inherits.
struct DocumentedType
{
    // A row of a table of properties, without its backticks.
    struct Property
    {
        QString type;
        QString value;
        QString range;
        QString cost;
    };

    QMap<QString, Property> properties;
    QStringList functions;
    // Its line that starts with "Inherits".
    QString inherits;

    // By name.
    static QMap<QString, DocumentedType> all();
};
