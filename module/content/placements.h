#pragma once

#include "core/box.h"
#include "core/objects.h"

#include <QPointer>

// Where skinned and instanced meshes are drawn, which is not simply at the model's transform.
namespace Shadows3D {

// A box, and its transform to the scene.
struct PlacedBox
{
    Box box;
    QMatrix4x4 transform;
};

// The nodes that move the skin of a model, if it has one.
QList<Object3D *> jointsOf(Object3D *model);

// Computes joint transforms. Caches each node's transform, so an instance is valid only until a node moves.
class Skinning
{
public:
    // For each joint, the transform to the scene of a vertex that is bound to that joint alone. Any other vertex is a
    // weighted average of those positions. The joint nearest the root comes first.
    QList<QMatrix4x4> transforms(Object3D *model);

private:
    QMatrix4x4 toScene(const Object3D *node);

    QHash<const Object3D *, QMatrix4x4> m_known;
};

// The bounding boxes of the instances of one model.
class InstanceBounds
{
public:
    // `revision` must change whenever the table does.
    QList<PlacedBox> update(Object3D *model, const Box &mesh, int revision);

private:
    QPointer<QObject> m_instancing;
    int m_revision = 0;
    QByteArray m_table;
    int m_count = 0;
    // For a large table: one box around all instances, and the mesh box and transform that it was computed from.
    Box m_merged;
    PlacedBox m_mergedFor;
};

} // namespace Shadows3D
