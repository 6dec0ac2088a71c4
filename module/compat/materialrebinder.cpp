#include "compat/materialrebinder.h"

#include "compat/materialloans.h"

#include "compat/treechanges.h"

#include <QQmlListReference>

#include <algorithm>
#include <utility>

namespace Shadows3D {
namespace {

// A material at the top of a scene never changes view, and a material under a model's ancestor moves with the model.
bool isBorrowed(const Object3D *material, const Object3D *model, const QList<QPointer<Object3D>> &lenders)
{
    Object3D *holder = material ? material->parentItem() : nullptr;
    if (!holder || !holder->parentItem())
        return false;
    for (; model; model = model->parentItem()) {
        if (model == holder)
            return false;
    }
    while (holder && !lenders.contains(holder))
        holder = holder->parentItem();
    return holder;
}

void findBorrowers(Object3D *node, const QList<QPointer<Object3D>> &lenders, QList<Object3D *> &found)
{
    if (node->inherits("QQuick3DModel")) {
        const QObjectList materials = readList(node, "materials");
        if (std::any_of(materials.begin(), materials.end(),
                        [&](QObject *each) { return isBorrowed(qobject_cast<Object3D *>(each), node, lenders); }))
            found.append(node);
    }
    for (Object3D *child : node->childItems())
        findBorrowers(child, lenders, found);
}

} // namespace

void MaterialRebinder::add(QQuickItem *view)
{
    m_views.removeAll(nullptr);
    if (!m_views.contains(view))
        m_views.append(view);
}

void MaterialRebinder::noteChange(Object3D *scene)
{
    m_changed = true;
    if (scene && !m_lenders.contains(scene))
        m_lenders.append(scene);
}

bool MaterialRebinder::rebind(qint64 frame)
{
    if (std::exchange(m_changed, false))
        m_changedAt = frame;
    if (m_lenders.isEmpty())
        return false;
    QList<Object3D *> borrowers;
    m_views.removeAll(nullptr);
    for (const QQuickItem *view : std::as_const(m_views)) {
        // A model that has changed view, or that looks up its materials again, loses the copies that it was lent.
        if (view->window())
            MaterialLoans::of(view->window())->renew();
        for (const char *name : {"scene", "importScene"}) {
            if (Object3D *scene = readObject(view, name))
                findBorrowers(scene, m_lenders, borrowers);
        }
    }

    if (!borrowers.isEmpty()) {
        // Appending a material and destroying it makes a model look up its materials again. Clearing the list instead
        // would take materials with no parent out of the scene.
        const auto holder = makeObject(m_views.constFirst(), "Node", nullptr);
        const auto passing = makeObject(m_views.constFirst(), "DefaultMaterial", holder.get());
        for (Object3D *model : std::as_const(borrowers))
            QQmlListReference(model, "materials").append(passing.get());
    }
    // Qt 6.4 may synchronize the model's view before the material's.
    const bool again = m_changedAt == frame && !borrowers.isEmpty();
    if (!again)
        m_lenders.clear();
    return again;
}

} // namespace Shadows3D
