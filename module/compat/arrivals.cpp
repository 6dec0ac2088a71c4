#include "compat/arrivals.h"

#include <utility>

namespace Shadows3D {
namespace {

QSet<const Object3D *> objectsUnder(const Object3D *root)
{
    QSet<const Object3D *> objects;
    for (const Object3D *child : root->childItems())
        objects.unite(objectsUnder(child)).insert(child);
    return objects;
}

} // namespace

void Arrivals::watch(Object3D *root, bool hasChangedScene)
{
    m_trees.append({root, hasChangedScene ? objectsUnder(root) : QSet<const Object3D *>()});
}

bool Arrivals::settle()
{
    bool moved = false;
    for (const Tree &tree : std::exchange(m_trees, {})) {
        if (!tree.root || tree.known.contains(objectsUnder(tree.root)))
            continue;
        Object3D *parent = tree.root->parentItem();
        tree.root->setParentItem(nullptr);
        tree.root->setParentItem(parent);
        moved = true;
    }
    return moved;
}

} // namespace Shadows3D
