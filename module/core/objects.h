#pragma once

#include <QPointer>
#include <QQmlEngine>
#include <QQuickItem>
#include <QVariant>
#include <QtQuick3D/QQuick3DObject>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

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

// Convert between a list from QML and a list of guarded pointers.
QList<QPointer<Object3D>> toNodes(const QVariantList &variants);
QVariantList toVariants(const QList<QPointer<Object3D>> &nodes);

// The meta-object of the object's C++ class, without the members that QML has added.
const QMetaObject *nativeType(const QObject *object);

// Fast access to a property of a Qt class, for use in every frame. The property's index is looked up only once, so an
// instance serves the objects of one class alone, and T must be the property's exact type.
template <typename T>
class Property
{
public:
    constexpr explicit Property(const char *name) noexcept : m_name(name) { }

    [[nodiscard]] T read(const QObject *object) const
    {
        T value{};
        call(const_cast<QObject *>(object), QMetaObject::ReadProperty, value);
        return value;
    }
    void write(QObject *object, T value) const { call(object, QMetaObject::WriteProperty, value); }

private:
    void call(QObject *object, QMetaObject::Call kind, T &value) const
    {
        if (m_index < 0)
            m_index = nativeType(object)->indexOfProperty(m_name);
        int status = -1;
        int flags = 0;
        std::array<void *, 4> arguments{&value, nullptr, &status, &flags};
        QMetaObject::metacall(object, kind, m_index, arguments.data());
    }

    const char *m_name;
    mutable int m_index = -1;
};

// Assigns `value` to `member`, and returns whether `member` has changed.
template <typename T>
bool assign(T &member, const T &value)
{
    return std::exchange(member, value) != value;
}

// Comparing two empty QLists can pass null to memcmp, which is undefined.
template <typename T>
bool areEqual(const QList<T> &a, const QList<T> &b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

template <typename T>
bool assign(QList<T> &member, const QList<T> &value)
{
    return !areEqual(std::exchange(member, value), value);
}

bool holdsObjects(const QMetaProperty &property);

// Resolves a URL property as Qt does for a shader, image or mesh: against the file that declares the object, if any.
QUrl resolvedUrl(const QObject *object, const char *property);

void disconnectAll(QList<QMetaObject::Connection> &connections);

// Empties a Loader, or an item's child Loaders, at once. Bindings cannot do so while their owner is being destroyed.
void unload(QQuickItem *item);

// The engine's component for a type of Qt Quick, Qt Quick 3D or this module. `members` is QML for its body. A private
// component counts as a file of the module, so it can use private types, but ignores its context's URL.
QQmlComponent *componentOf(QQmlEngine *engine, const QByteArray &type, const QByteArray &members = {},
                           bool isPrivate = false);
// Makes an object from componentOf(). The caller owns the object. `context` defaults to the engine's root context.
QObject *instantiate(QQmlEngine *engine, const QByteArray &type, const QByteArray &members = {},
                     QQmlContext *context = nullptr);
// Makes an object of a private type, in the context of `relative`. The caller owns the object.
QObject *makePrivate(const QObject *relative, const QByteArray &type, const QVariantMap &properties,
                     const QByteArray &members = {});

} // namespace Shadows3D
