#include "compositor/sceneshadowlist.h"

#include "compositor/sceneshadow.h"
#include "scene/views.h"

namespace Shadows3D {

void SceneShadowList::add(SceneShadow *shadow)
{
    m_members.append(shadow);
    m_unsorted = true;
    emit invalidated();
}

void SceneShadowList::remove(SceneShadow *shadow)
{
    m_members.removeOne(shadow);
    emit invalidated();
    if (m_members.isEmpty())
        emit emptied();
}

QList<QPointer<SceneShadow>> SceneShadowList::guarded() const
{
    return {m_members.begin(), m_members.end()};
}

void SceneShadowList::relocate()
{
    for (SceneShadow *shadow : guarded()) {
        if (shadow)
            shadow->locate();
    }
}

void SceneShadowList::stop()
{
    for (SceneShadow *shadow : guarded()) {
        if (shadow)
            shadow->stop();
    }
}

void SceneShadowList::dismiss()
{
    const QSignalBlocker blocker(this);
    while (!m_members.isEmpty())
        m_members.constLast()->setCompositor(nullptr);
}

void SceneShadowList::poll()
{
    for (SceneShadow *shadow : std::as_const(m_members))
        shadow->poll();
}

void SceneShadowList::collect(ViewState &state, bool restructured)
{
    m_drawable = !isEmpty() && draws3D(state.view());
    if (!m_drawable)
        return;
    if (std::exchange(m_unsorted, false) || restructured) {
        QHash<const Object3D *, qsizetype> places;
        for (const Inventory::Entry &entry : state.background()->inventory().entries())
            places.insert(entry.node, places.size());
        std::stable_sort(m_members.begin(), m_members.end(),
                         [&](auto *a, auto *b) { return places.value(a->node()) < places.value(b->node()); });
    }
    for (SceneShadow *shadow : std::as_const(m_members))
        shadow->collect(restructured);
}

void SceneShadowList::place(ViewState &state)
{
    if (!m_drawable)
        return;
    const SceneContent &background = *state.background();
    // From Qt 6.9, order-independent transparency ignores a material's own blending, but not in the early pass.
    m_hasItemsToPrecede = state.environment() && read<int>(state.environment(), "oitMethod") != 0;
    for (const Extent::Part &part : background.extent().parts()) {
        if (background.traitsOf(part).translucent)
            m_translucent.push_back(&part);
        m_hasItemsToPrecede = m_hasItemsToPrecede || part.itemRoot;
    }
    int turn = 0;
    for (SceneShadow *shadow : guarded()) {
        if (shadow && shadow->compositor())
            shadow->place(turn++);
    }
    m_translucent.clear();
}

int SceneShadowList::countAfter(const SceneShadow *shadow) const
{
    return int(std::count_if(std::find(m_members.begin(), m_members.end(), shadow) + 1, m_members.end(),
                             [&](const SceneShadow *other) { return other->owner().node == shadow->owner().node; }));
}

} // namespace Shadows3D
