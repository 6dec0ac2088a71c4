#pragma once

#include "core/box.h"
#include "core/objects.h"

#include <QPointer>

// Where a mesh is drawn when that is not simply at its model's transform.
namespace Shadows3D {

// A box, and its transform to the scene.
struct PlacedBox
{
    Box box;
    QMatrix4x4 transform;
};

// The nodes that move the skin of a model, if it has one.
QList<Object3D *> jointsOf(Object3D *model);

// Works out how joints move skins. It remembers each node's transform, so it serves for one moment only.
class Skinning
{
public:
    // For each joint, the transform to the scene of the vertices that follow it alone. Every other vertex lies between
    // the places that these give it. The first is that of the joint nearest the root.
    QList<QMatrix4x4> transforms(Object3D *model);

private:
    QMatrix4x4 toScene(const Object3D *node);

    QHash<const Object3D *, QMatrix4x4> m_known;
};

// The boxes around the instances of one model.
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
    // Of a large table: one box around all instances, and what it was worked out for.
    Box m_merged;
    PlacedBox m_mergedFor;
};

} // namespace Shadows3D
