#pragma once

#include <QObject>
#include <QVariant>

namespace Shadows3D {

// The module's public nodes are plain Nodes to C++, so the C++ part of each declares which kind it is.
enum class NodeKind {
    Other,
    Decoration, // a shadow, a style or a Casting3D, which has no content of its own
    Layer,
};

inline constexpr const char *nodeKindProperty = "_shadows3d_kind";

inline void declareKind(QObject *node, NodeKind kind)
{
    node->setProperty(nodeKindProperty, int(kind));
}

inline NodeKind declaredKindOf(const QObject *node)
{
    return NodeKind(node->property(nodeKindProperty).toInt());
}

} // namespace Shadows3D
