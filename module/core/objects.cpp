#include "core/objects.h"

#include "compat/treechanges.h"

#include <QMetaProperty>
#include <QQmlComponent>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlListReference>
#include <QQuaternion>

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
    if (readList(object, property) == elements)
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

const QMetaObject *nativeType(const QObject *object)
{
    // inherits() knows only the classes that moc has seen. A name tells nothing: an inline component keeps its own.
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

bool movesVertices(const QObject *material)
{
    return !read<QUrl>(material, "vertexShader").isEmpty() && !read<bool>(material, "s3dKeepsShape");
}

QSize explicitTextureSize(const QQuickItem *view)
{
    return {read<int>(view, "explicitTextureWidth"), read<int>(view, "explicitTextureHeight")};
}

QSizeF textureDensity(const QQuickItem *view, double pixelRatio)
{
    const QSize size = explicitTextureSize(view);
    if (size.isEmpty())
        return {pixelRatio, pixelRatio};
    const QSizeF logical = view->size().expandedTo({1, 1});
    return {size.width() / logical.width(), size.height() / logical.height()};
}

bool isNode(const QObject *object)
{
    return object->inherits("QQuick3DNode");
}

QMatrix4x4 localTransform(const Object3D *node)
{
    QMatrix4x4 transform;
    transform.translate(read<QVector3D>(node, "position"));
    transform.rotate(read<QQuaternion>(node, "rotation"));
    transform.scale(read<QVector3D>(node, "scale"));
    transform.translate(-read<QVector3D>(node, "pivot"));
    return transform;
}

// A Model or a Repeater3D that gets a new parent keeps its old sceneTransform property.
QMatrix4x4 sceneTransform(const Object3D *node)
{
    return node && isNode(node) ? sceneTransform(node->parentItem()) * localTransform(node) : QMatrix4x4();
}

void setTransform(QObject *node, const QMatrix4x4 &transform)
{
    const QVector3D x = transform.column(0).toVector3D();
    const QVector3D y = transform.column(1).toVector3D();
    const QVector3D z = transform.column(2).toVector3D();
    const float handedness = QVector3D::dotProduct(QVector3D::crossProduct(x, y), z) < 0 ? -1 : 1;
    node->setProperty("position", transform.column(3).toVector3D());
    node->setProperty("rotation", QQuaternion::fromDirection(z.normalized(), y.normalized()));
    node->setProperty("scale", QVector3D(handedness * x.length(), y.length(), z.length()));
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

QObject *instantiate(QQmlEngine *engine, const QByteArray &type)
{
    // An engine keeps whatever it has compiled, so each type is compiled once.
    const QString name = QStringLiteral("Shadows3D.") + QLatin1String(type);
    auto *component = engine->findChild<QQmlComponent *>(name, Qt::FindDirectChildrenOnly);
    if (!component) {
        component = new QQmlComponent(engine, engine);
        component->setObjectName(name);
        component->setData("import QtQuick; import QtQuick3D; " + type + " {}", {});
    }
    return component->create();
}

std::unique_ptr<Object3D> makeObject(const QObject *relative, const QByteArray &type, Object3D *parent)
{
    std::unique_ptr<Object3D> object(qobject_cast<Object3D *>(instantiate(qmlEngine(relative), type)));
    QObject::connect(object.get(), &Object3D::parentChanged, &TreeChanges::note);
    object->setParentItem(parent);
    return object;
}

} // namespace Shadows3D
