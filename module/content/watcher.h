#pragma once

#include <QHash>
#include <QObject>
#include <QPointer>

namespace Shadows3D {

// Signals when anything changes in a set of objects. To renew the set, watch() each member and then sweep().
class Watcher : public QObject
{
    Q_OBJECT

public:
    enum Scope {
        Children, // only the object's children, and a Loader3D's item
        Pose, // a node's transform, opacity, visibility and parent
        Native, // every property of the object's C++ class
        Declared, // every property, including those declared in QML
    };

    explicit Watcher(QObject *parent = nullptr);

    void watch(QObject *object, Scope scope);
    // Forgets the objects that have not been watched since the last sweep.
    void sweep();

signals:
    void changed();
    // Emitted with changed(), unless a node has only been moved or rotated.
    void restyled();
    // An object was destroyed, or its children or object-valued properties changed.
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
