#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace Shadows3D {

// Tells users what to change. Every warning names the file and line that declare `object`, and is given once for
// each object and `topic`.
class Report : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(S3dReport)
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static void warn(QObject *object, const QString &topic, const QString &message);
    // Like warn(), but warns again if the message changes.
    Q_INVOKABLE static void warnIfNew(QObject *object, const QString &topic, const QString &message);

    // The value to draw for the property `name`: clamped to its range, or `fallback` for NaN.
    Q_INVOKABLE static double limited(QObject *object, const QString &name, double value, double minimum,
                                      double maximum, double fallback);
};

} // namespace Shadows3D
