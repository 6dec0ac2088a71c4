#pragma once

#include "scene/inventory.h"
#include "scene/meshbounds.h"
#include "scene/placements.h"

namespace Shadows3D {

// Where the visible part of some content lies.
class Extent
{
public:
    struct Part
    {
        Box box;
        QMatrix4x4 transform; // to the scene
        QPointer<QQuickItem> itemRoot; // null for a model
        // A place that a joint may take part of a mesh to. It tells nothing of the mesh's size.
        bool loose = false;
    };
    // A 2D item that must be clipped.
    struct Clip
    {
        QPointer<QQuickItem> item;
        QMatrix4x4 transform; // to the scene
    };
    // Why something may draw outside the parts.
    struct Unbounded
    {
        QPointer<QObject> object;
        const char *reason = nullptr; // goes after the object's name
    };

    // `frame` counts the frames that Qt has synchronized.
    void measure(const Inventory &content, qint64 frame);

    // The bounds of the known parts, after a transform from the scene.
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform, bool withLoose = true) const;
    [[nodiscard]] const QList<Part> &parts() const { return m_parts; }
    [[nodiscard]] const QList<Clip> &clips() const { return m_clips; }
    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty() && !isUnbounded() && !m_loading; }
    [[nodiscard]] bool isUnbounded() const { return m_unbounded.reason; }
    [[nodiscard]] const Unbounded &unbounded() const { return m_unbounded; }
    // Qt tells a mesh file's bounds only after the next frame.
    [[nodiscard]] bool isLoading() const { return m_loading; }
    [[nodiscard]] bool hasMeshFiles() const { return m_hasMeshFiles; }
    // Whether a Geometry has new vertices. It need not send any signal for that.
    [[nodiscard]] bool isOutdated() const;

private:
    struct Cached
    {
        MeshBounds mesh;
        InstanceBounds instances;
    };
    bool measureMesh(Object3D *model, MeshBounds &mesh, qint64 frame);
    void place(Object3D *model, const QMatrix4x4 &transform, const QList<QMatrix4x4> &joints, Cached &cached,
               int tableRevision);
    void measureItems(QQuickItem *itemRoot, QMatrix4x4 transform);

    QHash<const Object3D *, Cached> m_cache;
    QList<Part> m_parts;
    QList<Clip> m_clips;
    Unbounded m_unbounded;
    bool m_loading = false;
    bool m_hasMeshFiles = false;
};

} // namespace Shadows3D
