#pragma once

#include <QHash>
#include <QObject>
#include <QPointer>

namespace Shadows3D {

// Tells when anything changes in a set of objects. To renew the set, watch() each member and then sweep().
class Watcher : public QObject
{
    Q_OBJECT

public:
    enum Scope {
        Children, // only what the object holds
        Pose, // and a node's transform, opacity, visibility and parent
        Native, // every property of its C++ class
        Declared, // and those declared in QML
    };

    explicit Watcher(QObject *parent = nullptr);

    void watch(QObject *object, Scope scope);
    // Forgets the objects that have not been watched since the last sweep.
    void sweep();

signals:
    void changed();
    // Comes with changed(), unless a node has only been moved or turned.
    void restyled();
    // An object was destroyed, or holds or refers to other objects than it did.
    void restructured();

private:
    struct Watched
    {
        QPointer<QObject> object;
        Scope scope = Children;
        bool renewed = false;
    };
    QHash<const QObject *, Watched> m_watched;
};

} // namespace Shadows3D
