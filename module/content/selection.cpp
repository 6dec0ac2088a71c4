#include "content/selection.h"

namespace Shadows3D {
namespace {

QList<const Object3D *> nodesOf(const SceneContent &content, const Selection::Parts &parts)
{
    QList<const Object3D *> nodes;
    nodes.reserve(qsizetype(parts.size()));
    for (const Extent::Part *part : parts) {
        if (const Object3D *node = content.nodeOf(*part); nodes.isEmpty() || nodes.constLast() != node)
            nodes.append(node);
    }
    return nodes;
}

} // namespace

Selection::Parts Selection::joined(const Parts &some, const Parts &others)
{
    Parts both;
    std::set_union(some.begin(), some.end(), others.begin(), others.end(), std::back_inserter(both));
    return both;
}

void Selection::choose(const SceneContent &content, const Parts &parts, const Parts &aroundEye)
{
    const bool eyeMoved = assign(m_aroundEye, nodesOf(content, aroundEye));
    if (assign(m_ordered, nodesOf(content, parts)) || eyeMoved) {
        m_nodes = {m_ordered.cbegin(), m_ordered.cend()};
        emit changed();
    }
    QVariantList itemRoots;
    for (const Extent::Part *part : parts) {
        if (part->itemRoot)
            itemRoots.append(QVariant::fromValue(part->itemRoot.data()));
    }
    if (assign(m_itemRoots, itemRoots))
        emit itemRootsChanged();
}

void Selection::setPainted(const Painted &painted)
{
    if (assign(m_painted, painted))
        emit changed();
}

bool Selection::paintsOn(const Object3D *node, const QObject *material) const
{
    return m_painted.value(node).contains(material);
}

} // namespace Shadows3D
