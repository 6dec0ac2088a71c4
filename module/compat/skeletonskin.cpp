#include "compat/skeletonskin.h"

#include "compat/qtversion.h"

namespace Shadows3D {
namespace {

void collectJoints(Object3D *node, QObjectList &joints)
{
    if (const int index = node->inherits("QQuick3DJoint") ? read<int>(node, "index") : -1; index >= 0) {
        // A Skin allows no gaps in its joints. Any joint can fill a gap, since no vertex refers to a missing index.
        if (index >= joints.size())
            joints.resize(index + 1, node);
        joints[index] = node;
    }
    for (Object3D *child : node->childItems())
        collectJoints(child, joints);
}

} // namespace

bool cannotShareSkeleton(const Object3D *model)
{
    return qtIsAtLeast(5) && readObject(model, "skeleton") && !readObject(model, "skin");
}

void giveSkinLikeSkeleton(Object3D *model, Object3D *proxy)
{
    QObjectList joints;
    collectJoints(readObject(model, "skeleton"), joints);
    QObject *skin = instantiate(qmlEngine(proxy), "Skin");
    skin->setParent(proxy);
    writeList(skin, "joints", joints);
    skin->setProperty("inverseBindPoses", model->property("inverseBindPoses"));
    writeObject(proxy, "skin", skin);
}

} // namespace Shadows3D
