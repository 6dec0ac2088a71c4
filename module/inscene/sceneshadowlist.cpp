#include "inscene/sceneshadowlist.h"

#include "compat/lightmaps.h"
#include "compat/materialloans.h"
#include "content/views.h"
#include "core/rects.h"
#include "core/report.h"
#include "inscene/castgroups.h"

namespace Shadows3D {
namespace {

// docs/limits.md states these. A lone shadow is one that shares its hidden views with no other.
constexpr qsizetype mostShadows = 4096;
constexpr qsizetype mostLoneShadows = 512;

} // namespace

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
    m_scene = readObject(m_state->view(), "scene");
    QList<SceneShadow *> loaded = m_members.first(std::min(m_members.size(), mostShadows));
    Owner::Memo memo;
    loaded.removeIf([&](SceneShadow *shadow) { return !shadow->findRoots(restructured, memo); });
    collectInGroups(loaded);
}

void SceneShadowList::refuse(SceneShadow *shadow, const QString &message) const
{
    shadow->stop();
    Report::warn(m_state->view(), message, message);
}

Object3D *SceneShadowList::rootAbove(const QList<Object3D *> &lineage) const
{
    return lineage.contains(m_scene) ? m_scene.data() : readObject(m_state->view(), "importScene");
}

void SceneShadowList::measure()
{
    m_surroundings.forget();
    m_measured.clear();
    findItems();
    const QList<QPointer<SceneShadow>> members = m_drawable ? guarded() : QList<QPointer<SceneShadow>>();
    for (qsizetype i = 0; i < members.size(); ++i) {
        SceneShadow *shadow = members[i];
        if (shadow && i >= mostShadows) {
            refuse(shadow,
                   tr("It has more than %1 shadows in its scene, so the rest are left out. Give a group of models one "
                      "shadow.")
                       .arg(mostShadows));
        } else if (shadow && shadow->viewState() && shadow->measure()) {
            m_measured.append(shadow);
        }
    }
    m_inkOrder.update(m_measured);
}

void SceneShadowList::place()
{
    QList<QPointer<SceneShadow>> lone;
    for (const QPointer<SceneShadow> &shadow : std::as_const(m_measured)) {
        if (!shadow || !shadow->viewState() || shadow->isShared())
            continue;
        if (lone.size() < mostLoneShadows) {
            lone.append(shadow);
            shadow->start();
        } else {
            refuse(shadow,
                   tr("More than %1 shadows in its scene need hidden views of their own, so the rest are left out. "
                      "Give a group of models one shadow.")
                       .arg(mostLoneShadows));
        }
    }
    rank();
    for (const auto step : {&SceneShadow::place, &SceneShadow::finish}) {
        for (SceneShadow *shadow : std::as_const(lone)) {
            if (shadow && shadow->viewState())
                (shadow->*step)();
        }
    }
}

void SceneShadowList::rank()
{
    QHash<const Object3D *, int> drawsLeft; // for each owner
    for (qsizetype i = m_measured.size() - 1; i >= 0; --i) {
        // Each paint takes two meshes if its blend mode is Multiply.
        if (SceneShadow *shadow = m_measured.at(i))
            shadow->setRank({int(i), drawsLeft[shadow->casters().owner().node] += 2 * shadow->paints(), m_hasItems});
    }
}

void SceneShadowList::findItems()
{
    // The quad of an Item2DProxy reaches up to this far past its items, and the models under all of it must be drawn.
    constexpr QVector3D quadMargin(36, 36, 0);
    const auto seen = [&](const Extent::Part &part, const QVector3D &margin = {}) {
        const Box box{part.box.minimum - margin, part.box.maximum + margin};
        return projected(box, m_state->toTexels() * part.transform).rect();
    };
    m_hasItems = false;
    m_itemAreas.clear();
    m_itemsArea = {};
    const SceneContent &background = *m_state->background();
    for (const Extent::Part &part : background.extent().parts()) {
        if (!m_drawable || !part.itemRoot)
            continue;
        m_hasItems = true;
        if (const QRectF area = grown(seen(part), 2) & m_state->whole(); !area.isEmpty()) {
            m_itemAreas.append(grown(seen(part, quadMargin), 2));
            m_itemsArea |= area;
        }
    }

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

} // namespace Shadows3D
