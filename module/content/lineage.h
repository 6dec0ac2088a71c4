#pragma once

#include "content/watcher.h"
#include "core/objects.h"

namespace Shadows3D {

// The parent that the user gave a node. Differs from parentItem() for a node that has been moved to another view.
Object3D *homeOf(const Object3D *node);
// Marks `proxy` as the proxy of `home`, so that homeOf() returns `home` for the proxy's children.
void setHome(Object3D *proxy, Object3D *home);

// The node and its ancestors as the user arranged them, with the root last.
QList<Object3D *> lineageOf(Object3D *node);
// The nodes in their order, without repeats, and without those that lie under another of them.
QList<Object3D *> withoutDescendants(const QList<Object3D *> &nodes);
// The nearest of `node` and its ancestors that has been moved to another view. Null in the user's own view.
const Object3D *movedAncestorOf(const Object3D *node);

// Follows a node and its ancestors, as the user arranged them.
class Lineage : public QObject
{
    Q_OBJECT

public:
    explicit Lineage(QObject *parent = nullptr);

    void setNode(Object3D *node);
    [[nodiscard]] Object3D *node() const { return m_node; }
    [[nodiscard]] QList<Object3D *> nodes() const { return lineageOf(m_node); }
    // Whether the node is attached to a scene. False while it is still being added, or is being removed.
    [[nodiscard]] bool isInScene() const;
    [[nodiscard]] bool isVisible() const;
    // The opacity that the node inherits below `ancestor`, or 0 if it is hidden there.
    [[nodiscard]] double opacityBelow(const Object3D *ancestor) const;

signals:
    // Also emitted from an ancestor's destructor, when a slot may read nothing but parents.
    void rearranged();
    void changed();
    // Emitted with changed(), unless a node has only been moved or rotated.
    void restyled();

private:
    void follow();

    QPointer<Object3D> m_node;
    QList<Object3D *> m_followed; // only ever compared
    Watcher m_watcher;
};

} // namespace Shadows3D
