#pragma once

#include <QObject>
#include <QPointer>

#include <memory>
#include <unordered_map>

namespace Shadows3D {

class Watcher;

// Receives one object's signals for a Watcher. A shared receiver would have to call sender(), which searches all of its
// connections.
class Listener : public QObject
{
    Q_OBJECT

public:
    Listener(Watcher *watcher, QObject *object) : m_watcher(watcher), m_object(object) { }

    [[nodiscard]] QObject *object() const { return m_object; }

private slots:
    void move();
    void restyle();
    void restructure();

private:
    Watcher *m_watcher;
    QPointer<QObject> m_object;
};

// Signals when anything changes in a set of objects. To renew the set, watch() each member and then sweep().
class Watcher : public QObject
{
    Q_OBJECT

public:
    enum Scope {
        Children, // only the object's children, and a Loader3D's item
        Pose, // a node's transform, opacity, visibility and parent
        Geometry, // an item's place, size, bounds, opacity, visibility, parent and children
        Native, // every property of the object's C++ class
        Declared, // every property, including those declared in QML
    };

    explicit Watcher(QObject *parent = nullptr);

    void watch(QObject *object, Scope scope);
    // Watches a 2D item and its transforms.
    void watchItem(QObject *item, Scope scope);
    // Forgets the objects that have not been watched since the last sweep.
    void sweep();

signals:
    void changed();
    // One of these two is emitted with changed(): moved() if a node has only been moved or rotated. Null stands for any
    // object.
    void moved(QObject *node);
    void restyled(QObject *object);
    // An object was destroyed, or its children or object-valued properties changed.
    void restructured();

private:
    struct Watched
    {
        std::unique_ptr<Listener> listener;
        Scope scope = Children;
        bool renewed = false;
    };
    std::unordered_map<const QObject *, Watched> m_watched;
};

} // namespace Shadows3D
