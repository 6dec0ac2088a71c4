#pragma once

#include <QSGNode>

#include <utility>

class QQuickItem;

namespace Shadows3D {

// Marks the time in which the render thread draws an item into the texture that its shadows are made from.
class Capture
{
public:
    explicit Capture(const QQuickItem *item) : m_outer(std::exchange(current, item)) { }
    ~Capture() { current = m_outer; }
    Q_DISABLE_COPY_MOVE(Capture)

    // A node that is left out of the Capture of one item, and is drawn everywhere else. So an item's shadow can be its
    // child. Each texture has a renderer of its own, which always gets the same answer from the node.
    class Gate : public QSGNode
    {
    public:
        [[nodiscard]] bool isSubtreeBlocked() const override { return item && item == current; }

        const QQuickItem *item = nullptr; // only ever compared
    };

private:
    static inline thread_local const QQuickItem *current = nullptr;
    const QQuickItem *m_outer;
};

} // namespace Shadows3D
