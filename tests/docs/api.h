#pragma once

#include <QMap>
#include <QQmlEngine>

// A public type, as a QML engine sees it. What it inherits from Qt, and whatever starts with s3d, is left out.
struct PublicType
{
    struct Property
    {
        // As QML spells them.
        QString type;
        QString value;
        bool writable = true;
    };

    QString name;
    // The types that it derives from, nearest first, as far as the first of Qt's.
    QStringList bases;
    QMap<QString, Property> properties;
    QMap<QString, int> enumerators;
    // Functions and signals, as name(parameter, ...).
    QStringList functions;

    // Every type that the module's qmldir offers.
    static QList<PublicType> all();
};
