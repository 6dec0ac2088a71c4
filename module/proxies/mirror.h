#pragma once

#include <QHash>
#include <QMetaProperty>
#include <QObject>
#include <QPointer>

namespace Shadows3D {

// Keeps properties of `target` equal to those of `source`, which has the target's C++ class or one derived from it.
class Mirror : public QObject
{
    Q_OBJECT

public:
    // `place` is a node's transform, and from Qt 6.11 its layers.
    static const QByteArrayList place;
    // The writable properties that the target's class adds to Node or Object3D, without those in `except`.
    static QByteArrayList ownProperties(const QObject *target, const QByteArrayList &except = {});

    // The target owns the mirror. Properties that the target's class lacks in this Qt version are skipped.
    Mirror(QObject *source, QObject *target, const QByteArrayList &properties);

    [[nodiscard]] QObject *source() const { return m_source; }

private slots:
    void copyChanged();

private:
    void copy(const QMetaProperty &property);

    QPointer<QObject> m_source;
    QList<QMetaProperty> m_properties;
    QHash<int, QMetaObject::Connection> m_onDestroyed; // for each property that holds an object
};

} // namespace Shadows3D
