#pragma once

#include "compat/itempictures.h"
#include "content/inventory.h"
#include "content/meshbounds.h"
#include "content/placements.h"

#include <functional>

namespace Shadows3D {

// The bounding boxes of the visible models and 2D items in an Inventory.
class Extent
{
public:
    struct Part
    {
        Box box;
        QMatrix4x4 transform; // to the scene
        QPointer<QQuickItem> itemRoot; // null for a model
        // A skinned mesh's box under a non-root joint. Vertices may reach it, but it is no measure of the mesh's size.
        bool loose = false;
        Box inScene = projected(box, transform);
        qsizetype entry = -1; // in the inventory
        float opacity = 1; // for 2D items: that of their nodes, from the root of the inventory down
    };
    // Why something may draw outside the parts.
    struct Unbounded
    {
        QPointer<QObject> object;
        const char *reason = nullptr; // a phrase that follows the object's name in a warning
    };

    using Filter = std::function<bool(const Part &)>;

    // Takes over the meshes that `other` knows, so that their models do not count as loading for a frame.
    void startFrom(const Extent &other);
    // `frame` counts the frames that Qt has synchronized.
    void measure(const Inventory &inventory, qint64 frame);

    // The bounds of the known parts, after a transform from the scene.
    [[nodiscard]] Box boundsIn(const QMatrix4x4 &transform, bool withLoose = true, const Filter &only = {}) const;
    [[nodiscard]] const QList<Part> &parts() const { return m_parts; }
    // Counts the measurements in which a part has changed, or its model has been restyled. A moving camera or light
    // does neither. Pointers to the parts are valid while this stays the same.
    [[nodiscard]] qint64 revision() const { return m_revision; }
    [[nodiscard]] const QList<ItemPictures::Picture> &clips() const { return m_clips; }
    [[nodiscard]] bool hasFadedItems() const { return m_hasFadedItems; }
    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty() && !isUnbounded() && !m_loading; }
    [[nodiscard]] bool isUnbounded() const { return m_unbounded.reason; }
    [[nodiscard]] const Unbounded &unbounded() const { return m_unbounded; }
    // Qt reports a mesh file's bounds only after the next frame.
    [[nodiscard]] bool isLoading() const { return m_loading; }
    [[nodiscard]] bool hasMeshFiles() const { return m_hasMeshFiles; }
    // Whether a Geometry has new vertices, which it may get without any signal.
    [[nodiscard]] bool isOutdated() const;

private:
    // A node's place in the scene, with what it inherits.
    struct Pose
    {
        bool isShown = false;
        bool hasMoved = false; // since the last measurement
        float opacity = 1;
        QMatrix4x4 transform;

        // `above` is null for a root.
        void follow(const Inventory &inventory, const Object3D *node, const Pose *above);
    };
    struct Cached
    {
        const Object3D *node = nullptr; // only ever compared
        // The model's only part, if that is the mesh's box at the model's transform. It is, until the model is
        // restyled.
        qsizetype plainPart = -1;
        Pose pose;
        MeshBounds mesh;
        InstanceBounds instances;
    };
    void matchEntries(const Inventory &inventory);
    void measureModel(Object3D *model, Cached &cached, Skinning &skinning, int tableRevision, qint64 frame);
    bool measureMesh(Object3D *model, MeshBounds &mesh, qint64 frame);
    void measureOther(const Inventory::Entry &entry, const Pose &pose);
    void measureItems(QQuickItem *itemRoot, const Pose &pose);

    std::vector<Cached> m_cache; // one for each entry
    qint64 m_revision = 0;
    qint64 m_styleRevision = -1;
    qint64 m_moveRevision = -1;
    QList<Part> m_parts;
    QList<Part> m_earlierParts;
    QList<ItemPictures::Picture> m_clips;
    Unbounded m_unbounded;
    bool m_hasFadedItems = false;
    bool m_loading = false;
    bool m_hasMeshFiles = false;
};

} // namespace Shadows3D
