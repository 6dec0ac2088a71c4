#include "scene/owner.h"

#include "core/nodes.h"

namespace Shadows3D {
namespace {

bool isShadow(const QObject *object)
{
    return object->property("s3dEffect").isValid() || object->property("s3dRestyler").isValid();
}

// A shadow that is declared in a Loader3D or a Repeater3D is for what that makes, and not for the rest of the scene in
// the meantime.
bool waitsForContent(const Object3D *node)
{
    constexpr int ready = 1;
    return (node->inherits("QQuick3DLoader") && read<int>(node, "status") != ready && !readObject(node, "item"))
        || (node->inherits("QQuick3DRepeater") && read<int>(node, "count") == 0);
}

// Whether it is a shadow or a style, or a plain node that holds nothing else.
bool isLook(const Object3D *node)
{
    static const QByteArrayList plain{"QQuick3DNode", "QQuick3DLoader", "QQuick3DRepeater"};
    if (!plain.contains(nativeType(node)->className()))
        return false;
    if (waitsForContent(node) || node->property("s3dLayer").isValid())
        return false;
    bool holdsShadow = isShadow(node);
    // A layer that has been moved to its own view is still a child in this sense.
    for (const QObject *child : node->children()) {
        if (child->property("s3dLayer").isValid())
            return false;
    }
    for (const Object3D *child : node->childItems()) {
        if (isNode(child) && !isLook(child))
            return false;
        holdsShadow = holdsShadow || isNode(child);
    }
    return holdsShadow;
}

} // namespace

Owner::Owner(const QList<Object3D *> &lineage)
{
    for (qsizetype i = 1; i < lineage.size() && (!node || isLook(node)); ++i)
        node = lineage[i];
    isLight = node && node->inherits("QQuick3DAbstractLight");
    isScene = !node || isLight || node->inherits("QQuick3DSceneRootNode") || isLook(node);
}

} // namespace Shadows3D
