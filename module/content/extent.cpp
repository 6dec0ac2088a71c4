#include "content/extent.h"

#include "content/itembounds.h"
#include "content/materials.h"
#include "core/nodes.h"

#include <algorithm>
#include <optional>

namespace Shadows3D {

void Extent::measure(const Inventory &inventory, qint64 frame)
{
    m_parts.clear();
    m_clips.clear();
    m_unbounded = {};
    m_loading = false;
    m_hasMeshFiles = false;
    const int since = std::exchange(m_styleRevision, inventory.styleRevision());
    ++m_measurements;
    Skinning skinning;
    struct State
    {
        float opacity;
        QMatrix4x4 transform;
    };
    // One for each node, or nothing if it is hidden.
    QList<std::optional<State>> states;
    states.reserve(inventory.entries().size());
    for (const Inventory::Entry &entry : inventory.entries()) {
        if (!entry.node || (entry.parent >= 0 && !states[entry.parent]) || !inventory.isVisible(entry.node)) {
            states.emplace_back();
            continue;
        }
        const State above =
            entry.parent < 0 ? State{1, sceneTransform(entry.node->parentItem())} : *states[entry.parent];
        const State own{above.opacity * NodeProperty::opacity.read(entry.node),
                        above.transform * localTransform(entry.node)};
        states.append(own);
        const qsizetype firstPart = m_parts.size();
        // Qt draws 2D items whatever the opacity of their nodes.
        if (entry.kind == Inventory::Item2D && entry.itemRoot) {
            measureItems(entry.itemRoot, own.transform);
        } else if (entry.kind == Inventory::Item2D) {
            m_unbounded = {entry.node->parentItem(), "holds 2D items that cannot be found"};
        } else if (entry.kind == Inventory::Model && own.opacity > 0) {
            Cached &cached = m_cache[entry.node];
            const bool restyled = inventory.styleRevisionOf(states.size() - 1) > since;
            cached.measurement = m_measurements;
            if (cached.plain && !restyled && !cached.mesh.isOutdated())
                m_parts.append({cached.mesh.box(), own.transform, nullptr});
            else
                measureModel(entry.node, own.transform, cached, skinning, inventory.tableRevision(), frame);
            m_hasMeshFiles = m_hasMeshFiles || cached.mesh.isFile();
        } else if (entry.kind == Inventory::Particles && own.opacity > 0) {
            m_unbounded = {entry.node.data(), "has particles, which can go anywhere"};
        }
        for (qsizetype i = firstPart; i < m_parts.size(); ++i)
            m_parts[i].entry = states.size() - 1;
    }
    if (since != m_styleRevision)
        m_cache.removeIf([this](const auto &each) { return each.value().measurement != m_measurements; });
}

void Extent::startFrom(const Extent &other)
{
    for (auto it = other.m_cache.begin(); it != other.m_cache.end(); ++it)
        m_cache[it.key()].mesh = it->mesh;
    m_styleRevision = -1;
}

// Returns whether the mesh has a bounding box.
bool Extent::measureMesh(Object3D *model, MeshBounds &mesh, qint64 frame)
{
    const MeshBounds::Status status = mesh.update(model, frame);
    switch (status) {
    case MeshBounds::Known:
        break;
    case MeshBounds::NoMesh:
        return false;
    case MeshBounds::Loading:
        m_loading = true;
        return false;
    case MeshBounds::NoTriangles:
        m_unbounded = {model, "has a mesh of points or lines, or one whose bounds Qt does not tell"};
        break;
    case MeshBounds::Morphed:
        m_unbounded = {model, "is morphed, and Qt does not tell how far the targets of a mesh file reach"};
        break;
    }
    const QObjectList materials = readList(model, "materials");
    if (std::any_of(materials.begin(), materials.end(), movesVertices))
        m_unbounded = {model, "has a material with a vertex shader of its own"};
    return !mesh.box().isEmpty();
}

void Extent::measureModel(Object3D *model, const QMatrix4x4 &transform, Cached &cached, Skinning &skinning,
                          int tableRevision, qint64 frame)
{
    cached.plain = false;
    if (!measureMesh(model, cached.mesh, frame))
        return;
    const QList<QMatrix4x4> joints = skinning.transforms(model);
    const Box &box = cached.mesh.box();
    const bool instanced = readObject(model, "instancing");
    if (instanced) {
        for (const PlacedBox &instance : cached.instances.update(model, box, tableRevision))
            m_parts.append({instance.box, instance.transform, nullptr});
    } else if (joints.isEmpty()) {
        m_parts.append({box, transform, nullptr});
        cached.plain = m_unbounded.object != model;
    }
    for (qsizetype i = 0; i < joints.size(); ++i)
        m_parts.append({box, joints[i], nullptr, i > 0});
    if (instanced && !joints.isEmpty())
        m_unbounded = {model, "has both a skin and instances"};
}

void Extent::measureItems(QQuickItem *itemRoot, QMatrix4x4 transform)
{
    const ItemBounds items(itemRoot);
    transform.scale(1, -1);
    if (!items.area.isEmpty())
        m_parts.append({{QVector3D(items.area.topLeft()), QVector3D(items.area.bottomRight())}, transform, itemRoot});
    if (items.unbounded)
        m_unbounded = {items.unbounded, "can draw outside its size; put it in an Item with clip: true"};
    for (const ItemBounds::Clip &clip : items.clips)
        m_clips.append({clip.item, transform * clip.toRoot});
}

Box Extent::boundsIn(const QMatrix4x4 &transform, bool withLoose, const Filter &only) const
{
    Box bounds;
    for (const Part &part : m_parts) {
        if ((withLoose || !part.loose) && (!only || only(part)))
            bounds.include(projected(part.box, transform * part.transform));
    }
    return bounds;
}

bool Extent::isOutdated() const
{
    return std::any_of(m_cache.begin(), m_cache.end(), [](const Cached &cached) { return cached.mesh.isOutdated(); });
}

} // namespace Shadows3D
