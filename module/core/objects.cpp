#include "core/objects.h"

#include <QCryptographicHash>
#include <QMetaProperty>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlListReference>

namespace Shadows3D {

QObjectList readList(QObject *object, const char *property)
{
    const QQmlListReference list(object, property);
    QObjectList elements;
    for (qsizetype i = 0, count = list.count(); i < count; ++i) {
        if (QObject *element = list.at(i))
            elements.append(element);
    }
    return elements;
}

void writeList(QObject *object, const char *property, const QObjectList &elements)
{
    if (areEqual(readList(object, property), elements))
        return;
    const QQmlListReference list(object, property);
    list.clear();
    for (QObject *element : elements)
        list.append(element);
}

void writeObject(QObject *object, const char *property, QObject *value)
{
    const QMetaObject *type = object->metaObject();
    const QMetaProperty target = type->property(type->indexOfProperty(property));
    target.write(object, QVariant(target.metaType(), &value));
}

QList<QPointer<Object3D>> toNodes(const QVariantList &variants)
{
    QList<QPointer<Object3D>> nodes;
    for (const QVariant &variant : variants)
        nodes.append(qobject_cast<Object3D *>(variant.value<QObject *>()));
    return nodes;
}

QVariantList toVariants(const QList<QPointer<Object3D>> &nodes)
{
    QVariantList variants;
    for (Object3D *node : nodes)
        variants.append(QVariant::fromValue(node));
    return variants;
}

const QMetaObject *nativeType(const QObject *object)
{
    // inherits() knows only classes that moc has seen. A name is no test, as an inline component keeps its own name.
    const QMetaObject *type = object->metaObject();
    while (!object->inherits(type->className()))
        type = type->superClass();
    return type;
}

bool holdsObjects(const QMetaProperty &property)
{
    return property.metaType().flags().testAnyFlags(QMetaType::PointerToQObject | QMetaType::IsQmlList);
}

QUrl resolvedUrl(const QObject *object, const char *property)
{
    const auto url = read<QUrl>(object, property);
    const QQmlContext *context = qmlContext(object);
    return context && !url.isEmpty() ? context->resolvedUrl(url) : url;
}

void disconnectAll(QList<QMetaObject::Connection> &connections)
{
    for (const QMetaObject::Connection &connection : std::exchange(connections, {}))
        QObject::disconnect(connection);
}

void unload(QQuickItem *item)
{
    for (QQuickItem *loader : item->inherits("QQuickLoader") ? QList{item} : item->childItems())
        loader->setProperty("active", false);
}

QQmlComponent *componentOf(QQmlEngine *engine, const QByteArray &type, const QByteArray &members, bool isPrivate)
{
    // An engine keeps whatever it has compiled, so each type is compiled once.
    const QString name = QStringLiteral("Shadows3D.") + QString::fromUtf8(type + members);
    auto *component = engine->findChild<QQmlComponent *>(name, Qt::FindDirectChildrenOnly);
    if (!component) {
        component = new QQmlComponent(engine, engine);
        component->setObjectName(name);
        QQmlEngine::setContextForObject(component, engine->rootContext());
        const QByteArray hash = QCryptographicHash::hash(type + members, QCryptographicHash::Sha1).toHex();
        const QUrl url(QStringLiteral("qrc:/qt/qml/Shadows3D/Generated%1.qml").arg(QLatin1StringView(hash)));
        component->setData("import QtQuick; import QtQuick3D; import Shadows3D; " + type + " {" + members + "}",
                           isPrivate ? url : QUrl());
    }
    return component;
}

QObject *instantiate(QQmlEngine *engine, const QByteArray &type, const QByteArray &members, QQmlContext *context)
{
    return componentOf(engine, type, members)->create(context);
}

QObject *makePrivate(const QObject *relative, const QByteArray &type, const QVariantMap &properties,
                     const QByteArray &members)
{
    QQmlComponent *component = componentOf(qmlEngine(relative), type, members, true);
    QObject *made = component->createWithInitialProperties(properties, qmlContext(relative));
    if (!made)
        qFatal("%s", qPrintable(component->errorString()));
    return made;
}

} // namespace Shadows3D
