#include "inscene/sceneshadowlist.h"

#include "compat/lightmaps.h"
#include "compat/materialloans.h"
#include "content/views.h"
#include "core/rects.h"
#include "inscene/sceneshadow.h"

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

void SceneShadowList::stop()
{
    for (SceneShadow *shadow : guarded()) {
        if (shadow)
            shadow->stop();
    }
}

void SceneShadowList::poll()
{
    for (SceneShadow *shadow : std::as_const(m_members))
        shadow->poll();
}

void SceneShadowList::collect(bool restructured)
{
    m_drawable =
        !isEmpty() && !isBakingLightmaps() && draws3D(m_state->view()) && m_state->canDraw(Device::ModernShaders);
    if (!m_drawable)
        return;
    if (restructured)
        MaterialLoans::of(m_state->view()->window())->renew();
    if (std::exchange(m_unsorted, false) || restructured) {
        QHash<const Object3D *, qsizetype> places;
        for (const Inventory::Entry &entry : m_state->background()->inventory().entries())
            places.insert(entry.node, places.size());
        std::stable_sort(m_members.begin(), m_members.end(),
                         [&](auto *a, auto *b) { return places.value(a->node()) < places.value(b->node()); });
    }
    for (SceneShadow *shadow : std::as_const(m_members))
        shadow->collect(restructured);
}

void SceneShadowList::place()
{
    const SceneContent &background = *m_state->background();
    for (const Extent::Part &part : background.extent().parts()) {
        if (m_drawable && background.traitsOf(part).translucent)
            m_translucent.push_back(&part);
    }
    findItems();
    if (!m_drawable)
        return;
    int index = 0;
    for (SceneShadow *shadow : guarded()) {
        if (shadow && shadow->viewState())
            shadow->place(index++);
    }
    for (SceneShadow *shadow : guarded()) {
        if (shadow && shadow->viewState())
            shadow->finish();
    }
    m_translucent.clear();
}

void SceneShadowList::findItems()
{
    const auto seen = [&](const Extent::Part &part) {
        return projected(part.box, m_state->toTexels() * part.transform).rect();
    };
    m_hasItems = false;
    m_itemAreas.clear();
    m_itemsArea = {};
    for (const Extent::Part *part : m_translucent) {
        m_hasItems = m_hasItems || part->itemRoot;
        if (const QRectF area = part->itemRoot ? grown(seen(*part), 2) & m_state->whole() : QRectF(); !area.isEmpty()) {
            m_itemAreas.append(area);
            m_itemsArea |= area;
        }
    }

    const SceneContent &background = *m_state->background();
    Selection::Parts parts;
    for (const Extent::Part &part : background.extent().parts()) {
        if (!m_itemAreas.isEmpty() && (part.itemRoot || background.traitsOf(part).opaque) && isAtItems(seen(part)))
            parts.push_back(&part);
    }
    m_atItems.choose(background, parts);
}

bool SceneShadowList::isAtItems(const QRectF &seen) const
{
    return std::any_of(m_itemAreas.begin(), m_itemAreas.end(),
                       [&](const QRectF &area) { return area.intersects(seen); });
}

int SceneShadowList::drawsFrom(const SceneShadow *shadow) const
{
    // Each paint takes two meshes if its blend mode is Multiply.
    int draws = 0;
    for (auto it = std::find(m_members.begin(), m_members.end(), shadow); it != m_members.end(); ++it)
        draws += (*it)->casters().owner().node == shadow->casters().owner().node ? 2 * (*it)->effect().paints() : 0;
    return draws;
}

} // namespace Shadows3D
