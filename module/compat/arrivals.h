#pragma once

#include "core/objects.h"

#include <QPointer>
#include <QSet>

namespace Shadows3D {

// Qt can miss a node's move to a parent that it has not drawn yet, and a layer that has just returned from its hidden
// view is such a parent again. This class notices nodes that enter such a tree, and adds the tree to its scene anew.
class Arrivals
{
public:
    // If `root` has not just changed scene, any node that is already under it may have been missed too.
    void watch(Object3D *root, bool hasChangedScene);
    // Call before each frame. Returns whether a tree has left its scene and returned.
    bool settle();

private:
    struct Tree
    {
        QPointer<Object3D> root;
        QSet<const Object3D *> known;
    };
    QList<Tree> m_trees;
};

} // namespace Shadows3D
