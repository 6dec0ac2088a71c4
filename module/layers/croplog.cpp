#include "layers/croplog.h"

#include <QLoggingCategory>
#include <QQmlContext>
#include <QRegularExpression>

namespace Shadows3D {
namespace {

Q_LOGGING_CATEGORY(category, "shadows3d.crop", QtWarningMsg)

// Returns the object's id or objectName, and the QML file that declares the object or its nearest declared parent.
QString whereabouts(const QObject *object)
{
    const QObject *declared = object;
    while (!qmlContext(declared) && declared->parent())
        declared = declared->parent();
    const QQmlContext *context = qmlContext(declared);
    QString name = context ? context->nameForObject(object) : QString();
    if (name.isEmpty())
        name = object->objectName();
    return (name.isEmpty() ? QString() : QStringLiteral(" \"%1\"").arg(name))
        + (context ? QStringLiteral(" in ") + context->baseUrl().fileName() : QString());
}

QString typeName(const QObject *object)
{
    static const QRegularExpression prefix(QStringLiteral("^QQuick(3D)?"));
    return QString::fromLatin1(nativeType(object)->className()).remove(prefix);
}

} // namespace

void CropLog::note(const QObject *layer, const Extent::Unbounded &cause)
{
    if (!category().isDebugEnabled() || (cause.reason == m_told.reason && cause.object == m_told.object))
        return;
    m_told = cause;
    if (cause.reason && cause.object) {
        qCDebug(category, "ShadowLayer%s is not cropped: %s %s.", qUtf8Printable(whereabouts(layer)),
                qUtf8Printable(typeName(cause.object) + whereabouts(cause.object)), cause.reason);
    }
}

} // namespace Shadows3D
