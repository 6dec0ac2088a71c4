#pragma once

#include <QMatrix4x4>
#include <QQmlEngine>
#include <QQuickItem>
#include <QVariant>
#include <QtQuick3D/QQuick3DObject>

#include <memory>

// Qt Quick 3D's classes are private, so they are reached through their documented QML properties.
namespace Shadows3D {

using Object3D = QQuick3DObject;

template <typename T>
T read(const QObject *object, const char *property)
{
    return object->property(property).value<T>();
}

template <typename T = Object3D>
T *readObject(const QObject *object, const char *property)
{
    return qobject_cast<T *>(read<QObject *>(object, property));
}

QObjectList readList(QObject *object, const char *property);
void writeList(QObject *object, const char *property, const QObjectList &elements);
void writeObject(QObject *object, const char *property, QObject *value);

// The object's C++ class, without what QML has added to it.
const QMetaObject *nativeType(const QObject *object);

// Whether the property holds an object or a list of objects.
bool holdsObjects(const QMetaProperty &property);

// As Qt resolves a shader, an image or a mesh: against the file that declares the object, if there is one.
QUrl resolvedUrl(const QObject *object, const char *property);

// Whether a material has a vertex shader that may change the mesh's shape.
bool movesVertices(const QObject *material);

// Of a View3D, from Qt 6.7. Empty if its texture has the size of the item.
QSize explicitTextureSize(const QQuickItem *view);
// The texels of a View3D's own texture to a px.
QSizeF textureDensity(const QQuickItem *view, double pixelRatio);

bool isNode(const QObject *object);
QMatrix4x4 localTransform(const Object3D *node);
QMatrix4x4 sceneTransform(const Object3D *node);
// Gives a node with no transform above it this scene transform, but for any shear.
void setTransform(QObject *node, const QMatrix4x4 &transform);

void disconnectAll(QList<QMetaObject::Connection> &connections);

// Empties a Loader, or an item of Loaders, at once. Their bindings cannot while what holds them is being destroyed.
void unload(QQuickItem *item);

// Makes a type of Qt Quick or Qt Quick 3D. The caller owns it.
QObject *instantiate(QQmlEngine *engine, const QByteArray &type);
// Makes one in the engine of `relative`, as a child in the scene of `parent`.
std::unique_ptr<Object3D> makeObject(const QObject *relative, const QByteArray &type, Object3D *parent);

} // namespace Shadows3D
