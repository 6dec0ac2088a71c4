#include "api.h"

#include "page.h"

#include <QMetaProperty>
#include <QQmlComponent>
#include <QVector3D>

namespace {

QString qmlName(const QString &cppName)
{
    static const QRegularExpression list("^QQmlListProperty<(.*)>$");
    static const QRegularExpression decoration(R"(^QQuick3D|^QQuick|_QML.*|\*$)");
    static const QMap<QString, QString> names{{"double", "real"},
                                              {"QColor", "color"},
                                              {"QString", "string"},
                                              {"QUrl", "url"},
                                              {"QVector3D", "vector3d"},
                                              {"QObject", "QtObject"},
                                              {"QQuick3DViewport", "View3D"},
                                              {"QQuick3DAbstractLight*", "Light"}};
    if (const QRegularExpressionMatch match = list.match(cppName); match.hasMatch())
        return "list<" + qmlName(match.captured(1)) + ">";
    return names.value(cppName, QString(cppName).remove(decoration));
}

QString spelled(const QVariant &value)
{
    if (value.metaType().flags().testFlag(QMetaType::PointerToQObject))
        return value.value<QObject *>() ? "an object" : "null";
    if (value.canConvert<QQmlListReference>() || QByteArray(value.typeName()).startsWith("QQmlListProperty"))
        return QQmlListReference(value).count() == 0 ? "empty" : "not empty";
    if (value.typeId() == QMetaType::QVector3D) {
        const auto vector = value.value<QVector3D>();
        return QStringLiteral("(%1, %2, %3)").arg(vector.x()).arg(vector.y()).arg(vector.z());
    }
    // Where a built-in fill keeps its shader is not public.
    if (value.typeId() == QMetaType::QUrl && !value.toUrl().isEmpty())
        return "built in";
    return value.toString().isEmpty() ? "empty" : value.toString();
}

bool isQts(const QMetaObject *meta)
{
    const QByteArray name = meta->className();
    return (name.startsWith("QQuick") || name == "QObject") && !name.contains("_QML");
}

PublicType inspect(const QString &name, const QObject *object, const QStringList &publicNames)
{
    PublicType type{name, {}, {}, {}, {}};
    const QMetaObject *meta = object->metaObject();
    const QMetaObject *base = meta;
    for (; !isQts(base); base = base->superClass()) {
        if (const QString each = qmlName(base->className()); each != name && publicNames.contains(each))
            type.bases.append(each);
    }
    type.bases.append(qmlName(base->className()));

    QList<int> notifiers;
    for (int i = base->propertyCount(); i < meta->propertyCount(); ++i) {
        const QMetaProperty property = meta->property(i);
        notifiers.append(property.notifySignalIndex());
        if (!QByteArray(property.name()).startsWith("s3d")) {
            type.properties[property.name()] = {qmlName(property.typeName()), spelled(property.read(object)),
                                                property.isWritable()};
        }
    }
    for (int i = base->enumeratorCount(); i < meta->enumeratorCount(); ++i) {
        const QMetaEnum enumeration = meta->enumerator(i);
        for (int key = 0; key < enumeration.keyCount(); ++key)
            type.enumerators[enumeration.key(key)] = enumeration.value(key);
    }
    for (int i = base->methodCount(); i < meta->methodCount(); ++i) {
        const QMetaMethod method = meta->method(i);
        if (!notifiers.contains(i) && !method.name().startsWith("s3d"))
            type.functions.append(method.name() + '(' + method.parameterNames().join(", ") + ')');
    }
    type.functions.sort();
    return type;
}

} // namespace

QList<PublicType> PublicType::all()
{
    static const QRegularExpression entry(R"(^([A-Z]\w*) [\d.]+ )", QRegularExpression::MultilineOption);
    const QString qmldir = readFile(SHADOWS3D_IMPORT_PATH "/Shadows3D/qmldir");
    QStringList names;
    for (const QRegularExpressionMatch &match : entry.globalMatch(qmldir))
        names.append(match.captured(1));
    names.sort();

    QQmlEngine engine;
    engine.addImportPath(SHADOWS3D_IMPORT_PATH);
    QList<PublicType> types;
    for (const QString &name : std::as_const(names)) {
        QQmlComponent component(&engine);
        component.setData("import Shadows3D; " + name.toUtf8() + " {}", QUrl("file:api.qml"));
        const std::unique_ptr<QObject> object(component.create());
        if (!object)
            qFatal("%s", qPrintable(component.errorString()));
        types.append(inspect(name, object.get(), names));
    }
    return types;
}
