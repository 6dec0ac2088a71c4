#include "compat/ancestorprobe.h"

namespace Shadows3D {

// Each item has one transform node, which the item owns. Under it, and under any nodes for opacity, a clip or a layer,
// are the transform nodes of its children and its own paint node.
QSGNode *AncestorProbe::paintNode() const
{
    if (!m_ancestor || !m_ancestor->isAncestorOf(this))
        return nullptr;
    const QSGNode *node = m_node;
    for (const QQuickItem *item = parentItem(); node && item != m_ancestor; item = item->parentItem()) {
        node = node->parent();
        while (node && node->type() != QSGNode::TransformNodeType)
            node = node->parent();
    }
    const QSGNode *holder = node ? node->parent() : nullptr;
    for (QSGNode *child = holder ? holder->firstChild() : nullptr; child; child = child->nextSibling()) {
        if (child->type() != QSGNode::TransformNodeType || child->flags().testFlag(QSGNode::OwnedByParent))
            return child;
    }
    return nullptr;
}

} // namespace Shadows3D
