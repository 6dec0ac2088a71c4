#include "core/report.h"

#include <QQmlInfo>
#include <QVariant>

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

// The dynamic property that holds an object's last warning.
QByteArray lastWarningOf(const QString &topic)
{
    return "_shadows3d_warned_" + topic.toUtf8();
}

} // namespace

void Report::warn(QObject *object, const QString &topic, const QString &message)
{
    if (object && !object->property(lastWarningOf(topic).constData()).isValid())
        warnIfNew(object, topic, message);
}

void Report::warnIfNew(QObject *object, const QString &topic, const QString &message)
{
    const QByteArray last = lastWarningOf(topic);
    if (!object || object->property(last.constData()) == message)
        return;
    object->setProperty(last.constData(), message);
    qmlWarning(object) << qUtf8Printable(message);
}

double Report::limited(QObject *object, const QString &name, double value, double minimum, double maximum,
                       double fallback)
{
    if (std::isnan(value)) {
        warn(object, name, tr("%1 is not a number, so it is drawn as %2. Check its binding.").arg(name).arg(fallback));
        return fallback;
    }
    const double drawn = std::clamp(value, minimum, maximum);
    if (drawn != value) {
        warn(object, name,
             tr("%1 is %2, so it is drawn as %3. Keep it between %4 and %5.")
                 .arg(name)
                 .arg(value)
                 .arg(drawn)
                 .arg(minimum)
                 .arg(maximum));
    }
    return drawn;
}

} // namespace Shadows3D
