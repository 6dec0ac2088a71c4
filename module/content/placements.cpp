#include "content/placements.h"

#include "core/nodes.h"

#include <QtQuick3D/QQuick3DInstancing>

#include <algorithm>
#include <cstring>

namespace Shadows3D {
namespace {

using TableEntry = QQuick3DInstancing::InstanceTableEntry;

void findJoints(Object3D *node, QList<Object3D *> &joints)
{
    if (node->inherits("QQuick3DJoint"))
        joints.append(node);
    for (Object3D *child : node->childItems())
        findJoints(child, joints);
}

int depthOf(const Object3D *node)
{
    return node ? depthOf(node->parentItem()) + 1 : 0;
}

// An instance is drawn with the transform outer × the instance's transform × inner.
struct InstanceSpace
{
    QMatrix4x4 outer;
    QMatrix4x4 inner;
};

InstanceSpace instanceSpace(const Object3D *model)
{
    InstanceSpace space{sceneTransform(model->parentItem()), localTransform(model)};
    const Object3D *root = readObject(model, "instanceRoot");
    if (!root) {
        space.outer.translate(space.inner.column(3).toVector3D());
        space.inner.setColumn(3, {0, 0, 0, 1});
    } else if (root != model) {
        const Object3D *node = model->parentItem();
        for (; node && node != root; node = node->parentItem())
            space.inner = localTransform(node) * space.inner;
        const InstanceSpace above = node ? instanceSpace(root) : InstanceSpace{sceneTransform(root), {}};
        space = {above.outer, above.inner * space.inner};
    }
    return space;
}

QMatrix4x4 instanceTransform(const QByteArray &table, int index)
{
    TableEntry entry;
    std::memcpy(&entry, table.constData() + index * sizeof entry, sizeof entry);
    QMatrix4x4 transform;
    transform.setRow(0, entry.row0);
    transform.setRow(1, entry.row1);
    transform.setRow(2, entry.row2);
    return transform;
}

} // namespace

QList<Object3D *> jointsOf(Object3D *model)
{
    QList<Object3D *> joints;
    if (Object3D *skin = readObject(model, "skin")) {
        for (QObject *joint : readList(skin, "joints"))
            joints.append(qobject_cast<Object3D *>(joint));
    } else if (Object3D *skeleton = readObject(model, "skeleton")) {
        findJoints(skeleton, joints);
    }
    return joints;
}

QMatrix4x4 Skinning::toScene(const Object3D *node)
{
    if (!node || !isNode(node))
        return {};
    if (const auto found = m_known.constFind(node); found != m_known.constEnd())
        return *found;
    return *m_known.insert(node, toScene(node->parentItem()) * localTransform(node));
}

QList<QMatrix4x4> Skinning::transforms(Object3D *model)
{
    const QList<Object3D *> joints = jointsOf(model);
    if (joints.isEmpty())
        return {};
    const Object3D *skin = readObject(model, "skin");
    const auto poses = read<QList<QMatrix4x4>>(skin ? skin : model, "inverseBindPoses");
    QList<QMatrix4x4> transforms;
    for (qsizetype i = 0; i < joints.size(); ++i)
        transforms.append(toScene(joints[i]) * poses.value(skin ? i : read<int>(joints[i], "index")));
    const auto root = std::min_element(joints.begin(), joints.end(),
                                       [](const auto *a, const auto *b) { return depthOf(a) < depthOf(b); });
    transforms.swapItemsAt(0, root - joints.begin());
    return transforms;
}

QList<PlacedBox> InstanceBounds::update(Object3D *model, const Box &mesh, int revision)
{
    auto *instancing = readObject<QQuick3DInstancing>(model, "instancing");
    if (instancing != m_instancing || revision != m_revision) {
        *this = {};
        m_instancing = instancing;
        m_revision = revision;
        m_table = instancing->instanceBuffer(&m_count);
        m_count = std::min(m_count, int(m_table.size() / sizeof(TableEntry)));
    }

    const InstanceSpace space = instanceSpace(model);
    constexpr int few = 64;
    if (m_count <= few) {
        QList<PlacedBox> boxes;
        for (int i = 0; i < m_count; ++i)
            boxes.append({mesh, space.outer * instanceTransform(m_table, i) * space.inner});
        return boxes;
    }
    if (mesh != m_mergedFor.box || space.inner != m_mergedFor.transform) {
        m_mergedFor = {mesh, space.inner};
        m_merged = {};
        for (int i = 0; i < m_count; ++i)
            m_merged.include(projected(mesh, instanceTransform(m_table, i) * space.inner));
    }
    return {{m_merged, space.outer}};
}

} // namespace Shadows3D
