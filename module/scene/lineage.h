#pragma once

#include "core/objects.h"
#include "scene/watcher.h"

namespace Shadows3D {

// The parent that the user gave a node. It differs from parentItem() for a node that has been moved to another view.
Object3D *homeOf(const Object3D *node);
// Marks `proxy` as standing in for `home`, for the nodes below it.
void setStandIn(Object3D *proxy, Object3D *home);

// The node first, and the root last, as the user arranged them.
QList<Object3D *> lineageOf(Object3D *node);
// The node, among this one and its ancestors, that has been moved to another view. Null in the user's own view.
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
    // Whether it hangs in some scene, as against being on its way in or out.
    [[nodiscard]] bool isInScene() const;
    [[nodiscard]] bool isVisible() const;
    // The opacity that the node inherits below `ancestor`, or 0 if it is hidden there.
    [[nodiscard]] double opacityBelow(const Object3D *ancestor) const;

signals:
    // Also sent from the destructor of an ancestor, when nothing but parents may be read.
    void rearranged();
    void changed();
    // Comes with changed(), unless a node has only been moved or turned.
    void restyled();

private:
    void follow();

    QPointer<Object3D> m_node;
    QList<Object3D *> m_followed; // only ever compared
    Watcher m_watcher;
};

} // namespace Shadows3D
