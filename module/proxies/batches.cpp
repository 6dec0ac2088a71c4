#include "proxies/batches.h"

#include "compat/instancetable.h"
#include "compat/models.h"
#include "compat/skeletonskin.h"
#include "compat/treechanges.h"
#include "core/nodes.h"
#include "proxies/mirror.h"
#include "proxies/morphcopies.h"

namespace Shadows3D {
namespace {

SpareParts::Part makeDeformed(QQuickItem *view, const Batches::Batch &batch)
{
    SpareParts::Part proxy(makeObject(view, "Model", readObject(view, "scene")).release());
    if (cannotShareSkeleton(batch.deformed))
        giveSkinLikeSkeleton(batch.deformed, proxy.get());
    else
        new Mirror(batch.deformed, proxy.get(), {"skeleton", "skin", "inverseBindPoses"});
    copyMorphTargets(batch.deformed, proxy.get());
    return proxy;
}

} // namespace

bool Batches::Key::operator<(const Key &other) const
{
    return std::tie(geometry, layers, deformed, materials, source)
        < std::tie(other.geometry, other.layers, other.deformed, other.materials, other.source);
}

Selection::Parts Batches::update(QQuickItem *view, const SceneContent &content, const Selection &selection,
                                 const Chooser &choose)
{
    const Inventory &inventory = content.inventory();
    m_members.resize(inventory.entries().size());
    Selection::Parts rest;
    for (const Extent::Part &part : content.extent().parts()) {
        Object3D *node = content.nodeOf(part);
        if (!node || !selection.contains(node))
            continue;
        Member &member = m_members.at(part.entry);
        const bool restyled = assign(member.styleRevision, inventory.styleRevisionOf(part.entry));
        if (assign(member.isAroundEye, selection.isAroundEye(node)) || restyled) {
            const bool isModel = inventory.entries().at(part.entry).kind == Inventory::Model;
            const std::optional<QObjectList> materials = isModel ? choose(part.entry) : std::nullopt;
            member.needsProxy = !materials;
            member.batch = materials && !materials->isEmpty() ? batchFor(node, *materials) : nullptr;
        }
        if (member.batch)
            InstanceTable::append(member.batch->rows, part.transform);
        else if (member.needsProxy)
            rest.push_back(&part);
    }
    flush(view);
    return rest;
}

void Batches::flush(QQuickItem *view)
{
    // The unused batches go first, so that their Models can be lent to the new ones.
    for (auto it = m_batches.begin(); it != m_batches.end();) {
        if (it->second->rows.isEmpty())
            it->second->model.reset();
        it = it->second.use_count() == 1 ? m_batches.erase(it) : std::next(it);
    }
    for (auto &[key, batch] : m_batches) {
        if (!batch->rows.isEmpty())
            draw(view, key, *batch);
    }
}

std::shared_ptr<Batches::Batch> Batches::batchFor(Object3D *model, QObjectList materials)
{
    // Qt draws the remaining submeshes with the last material.
    while (materials.size() > 1 && materials.constLast() == materials.at(materials.size() - 2))
        materials.removeLast();
    const Key key{meshSource(model), readObject(model, "geometry"), materials, layersOf(model),
                  SpareParts::isPlain(model) ? nullptr : model};
    std::shared_ptr<Batch> &batch = m_batches[key];
    if (!batch)
        batch = std::make_shared<Batch>();
    // A new Geometry may have the address of a destroyed one, which the Model has let go.
    if (assign(batch->geometry, {key.geometry}))
        batch->model.reset();
    if (assign(batch->deformed, {key.deformed}))
        batch->model.reset();
    if (batch->model && key.deformed)
        copyMorphTargets(model, batch->model.get());
    return batch;
}

void Batches::draw(QQuickItem *view, const Key &key, Batch &batch)
{
    if (!batch.model) {
        batch.model = batch.deformed ? makeDeformed(view, batch) : SpareParts::of(view)->lendBatch();
        batch.model->setProperty("source", key.source);
        writeObject(batch.model.get(), "geometry", batch.geometry);
        setMaterials(batch.model.get(), key.materials);
        setLayers(batch.model.get(), key.layers);
    }
    InstanceTable::of(batch.model.get())->setRows(std::exchange(batch.rows, {}));
}

void Batches::forgetChoices()
{
    m_members.clear();
}

void Batches::clear()
{
    m_members.clear();
    m_batches.clear();
}

bool Batches::hasGeometry() const
{
    return std::any_of(m_batches.begin(), m_batches.end(),
                       [](const auto &each) { return each.first.geometry && each.second->model; });
}

} // namespace Shadows3D
