#include "proxies/mirror.h"

#include "compat/models.h"

namespace Shadows3D {

const QByteArrayList Mirror::place{"position", "rotation", "scale", "pivot", "layers"};

QByteArrayList Mirror::ownProperties(const QObject *target, const QByteArrayList &except)
{
    QByteArrayList names;
    for (const QMetaObject *type = nativeType(target);
         type != &Object3D::staticMetaObject && qstrcmp(type->className(), "QQuick3DNode") != 0;
         type = type->superClass()) {
        for (int i = type->propertyOffset(); i < type->propertyCount(); ++i) {
            const QMetaProperty property = type->property(i);
            if (property.isWritable() && !except.contains(property.name()))
                names.append(property.name());
        }
    }
    return names;
}

Mirror::Mirror(QObject *source, QObject *target, const QByteArrayList &properties) : QObject(target), m_source(source)
{
    static const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("copyChanged()"));
    const QMetaObject *type = nativeType(target);
    for (const QByteArray &name : properties) {
        const QMetaProperty property = type->property(type->indexOfProperty(name.constData()));
        if (!property.isValid())
            continue;
        m_properties.append(property);
        copy(property);
        if (property.hasNotifySignal())
            connect(source, property.notifySignal(), this, slot, Qt::UniqueConnection);
    }
}

void Mirror::copyChanged()
{
    const int signal = senderSignalIndex();
    for (const QMetaProperty &property : std::as_const(m_properties)) {
        if (property.notifySignalIndex() == signal && m_source)
            copy(property);
    }
}

void Mirror::copy(const QMetaProperty &property)
{
    const QVariant value = property.read(m_source);
    const bool isObject = property.metaType().flags().testFlag(QMetaType::PointerToQObject);
    if (isObject && property.read(parent()) == value)
        return;
    const bool isRotation = value.metaType().id() == QMetaType::QQuaternion;
    property.write(parent(), isRotation ? QVariant(rotationThatGives(value.value<QQuaternion>())) : value);
    // Some of Qt's classes keep a dangling pointer to a destroyed object. The others have cleared it before this slot.
    if (auto *object = isObject ? value.value<QObject *>() : nullptr) {
        QMetaObject::Connection &onDestroyed = m_onDestroyed[property.propertyIndex()];
        disconnect(onDestroyed);
        onDestroyed = connect(object, &QObject::destroyed, this, [this, property, value] {
            if (property.read(parent()) == value)
                property.write(parent(), QVariant(property.metaType()));
        });
    }
}

} // namespace Shadows3D
