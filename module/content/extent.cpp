#include "content/extent.h"

#include "content/itembounds.h"
#include "content/materials.h"
#include "content/restyled.h"
#include "core/nodes.h"

#include <algorithm>

namespace Shadows3D {

void Extent::measure(const Inventory &inventory, qint64 frame)
{
    std::swap(m_parts, m_earlierParts);
    m_parts.clear();
    m_clips.clear();
    m_unbounded = {};
    m_hasFadedItems = false;
    m_loading = false;
    m_hasMeshFiles = false;
    const qint64 styledAt = std::exchange(m_styleRevision, inventory.styleRevision());
    const qint64 movedAt = std::exchange(m_moveRevision, inventory.moveRevision());
    if (styledAt != m_styleRevision)
        matchEntries(inventory);
    Skinning skinning;
    bool partsRestyled = false;
    for (qsizetype i = 0; i < inventory.entries().size(); ++i) {
        const Inventory::Entry &entry = inventory.entries().at(i);
        Cached &cached = m_cache[i];
        const Pose *above = entry.parent < 0 ? nullptr : &m_cache[entry.parent].pose;
        const bool restyled = inventory.styleRevisionOf(i) > styledAt;
        if (restyled || entry.moveRevision > movedAt || !above || above->hasMoved)
            cached.pose.follow(inventory, entry.node, above);
        else
            cached.pose.hasMoved = false;

        const Pose &pose = cached.pose;
        const qsizetype firstPart = m_parts.size();
        const qsizetype plainPart = std::exchange(cached.plainPart, -1);
        if (entry.kind == Inventory::Model && pose.isShown && pose.opacity > 0) {
            if (plainPart >= 0 && !restyled && !cached.mesh.isOutdated()) {
                const Part &earlier = m_earlierParts.at(plainPart);
                m_parts.append(pose.hasMoved ? Part{earlier.box, pose.transform, nullptr} : earlier);
                cached.plainPart = firstPart;
            } else if (entry.node) {
                measureModel(entry.node, cached, skinning, inventory.tableRevision(), frame);
            }
            m_hasMeshFiles = m_hasMeshFiles || cached.mesh.isFile();
        } else if (entry.kind == Inventory::Model && restyled) {
            cached.mesh = {};
            cached.instances = {};
        } else if (pose.isShown && entry.node) {
            measureOther(entry, pose);
        }
        for (qsizetype part = firstPart; part < m_parts.size(); ++part)
            m_parts[part].entry = i;
        partsRestyled = partsRestyled || (restyled && firstPart < m_parts.size());
    }

    const auto isSame = [](const Part &a, const Part &b) {
        return a.entry == b.entry && !(a.box != b.box) && a.transform == b.transform;
    };
    if (partsRestyled
        || !std::equal(m_parts.cbegin(), m_parts.cend(), m_earlierParts.cbegin(), m_earlierParts.cend(), isSame))
        ++m_revision;
    else
        std::swap(m_parts, m_earlierParts);
}

// Gives each entry the cache of its node, if there is one.
void Extent::matchEntries(const Inventory &inventory)
{
    const QList<Inventory::Entry> &entries = inventory.entries();
    const auto matches = [](const Inventory::Entry &entry, const Cached &cached) { return entry.node == cached.node; };
    if (std::equal(entries.begin(), entries.end(), m_cache.begin(), m_cache.end(), matches))
        return;
    std::vector<Cached> earlier = std::exchange(m_cache, std::vector<Cached>(entries.size()));
    QHash<const Object3D *, Cached *> byNode;
    for (Cached &cached : earlier)
        byNode.insert(cached.node, &cached);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (Cached *found = byNode.take(entries[i].node))
            m_cache[i] = std::move(*found);
        m_cache[i].node = entries[i].node;
    }
}

void Extent::Pose::follow(const Inventory &inventory, const Object3D *node, const Pose *above)
{
    const bool shown = node && (!above || above->isShown) && inventory.isVisible(node);
    hasMoved = assign(isShown, shown);
    if (!shown)
        return;
    const QMatrix4x4 parent = above ? above->transform : sceneTransform(node->parentItem());
    hasMoved = assign(transform, parent * localTransform(node)) || hasMoved;
    opacity = (above ? above->opacity : 1) * inventory.opacityOf(node);
}

void Extent::measureOther(const Inventory::Entry &entry, const Pose &pose)
{
    // Qt draws 2D items whatever the opacity of their nodes.
    if (entry.kind == Inventory::Item2D && entry.itemRoot)
        measureItems(entry.itemRoot, pose);
    else if (entry.kind == Inventory::Item2D)
        m_unbounded = {entry.node->parentItem(), "holds 2D items that cannot be found"};
    else if (entry.kind == Inventory::Particles && pose.opacity > 0)
        m_unbounded = {entry.node.data(), "has particles, which can go anywhere"};
}

void Extent::startFrom(const Extent &other)
{
    m_cache = other.m_cache;
    m_styleRevision = -1;
    // The revision of a table is counted by the other inventory.
    for (Cached &cached : m_cache)
        cached.instances = {};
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
    const QObjectList materials = materialsOf(model);
    if (std::any_of(materials.begin(), materials.end(), movesVertices))
        m_unbounded = {model, "has a material with a vertex shader of its own"};
    return !mesh.box().isEmpty();
}

void Extent::measureModel(Object3D *model, Cached &cached, Skinning &skinning, int tableRevision, qint64 frame)
{
    if (!measureMesh(model, cached.mesh, frame))
        return;
    const QList<QMatrix4x4> joints = skinning.transforms(model);
    const Box &box = cached.mesh.box();
    const bool instanced = readObject(model, "instancing");
    if (instanced) {
        for (const PlacedBox &instance : cached.instances.update(model, box, tableRevision))
            m_parts.append({instance.box, instance.transform, nullptr});
    } else if (joints.isEmpty()) {
        cached.plainPart = m_unbounded.object == model ? -1 : m_parts.size();
        m_parts.append({box, cached.pose.transform, nullptr});
    }
    for (qsizetype i = 0; i < joints.size(); ++i)
        m_parts.append({box, joints[i], nullptr, i > 0});
    if (instanced && !joints.isEmpty())
        m_unbounded = {model, "has both a skin and instances"};
}

void Extent::measureItems(QQuickItem *itemRoot, const Pose &pose)
{
    const ItemBounds items(itemRoot, ItemBounds::AllItems);
    QMatrix4x4 transform = pose.transform;
    transform.scale(1, -1);
    if (!items.area.isEmpty()) {
        m_parts.append({{QVector3D(items.area.topLeft()), QVector3D(items.area.bottomRight())}, transform, itemRoot});
        m_parts.last().opacity = pose.opacity;
    }
    if (items.unbounded)
        m_unbounded = {items.unbounded, "can draw outside its size; put it in an Item with clip: true"};
    for (const ItemBounds::Clip &clip : items.clips)
        m_clips.append({clip.item, transform * clip.toRoot, clip.item->clipRect()});
    m_hasFadedItems = m_hasFadedItems || items.hasFaded;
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
