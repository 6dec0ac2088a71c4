#include "content/owner.h"

#include "content/nodekind.h"
#include "core/nodes.h"

namespace Shadows3D {
namespace {

// A shadow that is declared in a Loader3D or a Repeater3D belongs to the content that is still to be made. It must not
// fall back to the rest of the scene in the meantime.
bool waitsForContent(const Object3D *node)
{
    constexpr int ready = 1;
    return (node->inherits("QQuick3DLoader") && read<int>(node, "status") != ready && !readObject(node, "item"))
        || (node->inherits("QQuick3DRepeater") && read<int>(node, "count") == 0);
}

// Whether the node is a shadow or a style, or a plain group that holds nothing but shadows and styles.
bool isDecoration(const Object3D *node)
{
    static const QByteArrayList plain{"QQuick3DNode", "QQuick3DLoader", "QQuick3DRepeater"};
    const auto isLayer = [](const QObject *object) { return declaredKindOf(object) == NodeKind::Layer; };
    // A layer that has been moved into its hidden view is no child item any more, but it is still a QObject child.
    if (!plain.contains(nativeType(node)->className()) || waitsForContent(node) || isLayer(node)
        || std::any_of(node->children().begin(), node->children().end(), isLayer)) {
        return false;
    }
    bool decorates = declaredKindOf(node) == NodeKind::Decoration;
    for (const Object3D *child : node->childItems()) {
        if (isNode(child) && !isDecoration(child))
            return false;
        decorates = decorates || isNode(child);
    }
    return decorates;
}

} // namespace

Owner::Owner(const QList<Object3D *> &lineage, Memo &memo)
{
    const auto decorates = [&](const Object3D *each) {
        return memo.contains(each) ? memo.value(each) : *memo.insert(each, isDecoration(each));
    };
    for (qsizetype i = 1; i < lineage.size() && (!node || decorates(node)); ++i)
        node = lineage[i];
    isLight = node && node->inherits("QQuick3DAbstractLight");
    isScene = !node || isLight || node->inherits("QQuick3DSceneRootNode") || decorates(node);
}

} // namespace Shadows3D
