#pragma once

#include "core/objects.h"

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace Shadows3D {

// Tells every Inventory that a node has gained or lost a Casting3D, or that one has changed.
class CastingChanges : public QObject
{
    Q_OBJECT

public:
    static CastingChanges *instance();

signals:
    // Also emitted from the node's destructor, when a slot may read nothing but parents.
    void changed(QQuick3DObject *node);
};

// The C++ part of a Casting3D: records its mode for its parent, where an Inventory looks it up.
class Casting : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_NAMED_ELEMENT(S3dCasting)
    // The Casting3D. Set once.
    Q_PROPERTY(QQuick3DObject *node MEMBER m_node NOTIFY changed)
    // A value of Mode.
    Q_PROPERTY(int mode MEMBER m_mode NOTIFY changed)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY changed)

public:
    // The same values as Casting3D's enumeration.
    enum class Mode { Off, On, EvenWhenHidden };

    using QObject::QObject;
    ~Casting() override { applyTo(nullptr); }
    Q_DISABLE_COPY_MOVE(Casting)

    // The mode of the last active Casting3D among the node's own children, if there is one.
    static std::optional<Mode> modeOf(const Object3D *node);

    void classBegin() override;
    void componentComplete() override;

signals:
    void changed();

private:
    void follow();
    void applyTo(Object3D *subject);

    QPointer<Object3D> m_node;
    int m_mode = 0;
    bool m_active = true;
    Object3D *m_subject = nullptr; // a node releases its children before it is destroyed
};

} // namespace Shadows3D
