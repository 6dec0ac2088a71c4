#include "inscene/scenecasters.h"

#include "content/scenemarks.h"

namespace Shadows3D {

SceneCasters::SceneCasters(ShadowEffect *effect) : m_effect(effect)
{
    connect(effect, &ShadowEffect::castersChanged, this, &SceneCasters::forget);
    connect(&m_own, &SceneContent::changed, this, &SceneCasters::changed);
    connect(&m_own.inventory(), &Inventory::skeletonMoved, this, &SceneCasters::skeletonMoved);
}

double SceneCasters::ownOpacity() const
{
    const QList<Object3D *> lineage = m_effect->lineage().nodes();
    const auto common = std::find_if(lineage.begin(), lineage.end(), [&](Object3D *ancestor) {
        return !m_roots.empty() && std::all_of(m_roots.begin(), m_roots.end(), [&](const Lineage &root) {
            return root.nodes().contains(ancestor);
        });
    });
    return m_effect->lineage().opacityBelow(common == lineage.end() ? lineage.constLast() : *common);
}

QList<Object3D *> SceneCasters::roots() const
{
    QList<Object3D *> nodes;
    for (const Lineage &root : m_roots) {
        if (!m_isScene && root.node())
            nodes.append(root.node());
    }
    return nodes;
}

void SceneCasters::collect(const QList<Object3D *> &guests, bool isGuest)
{
    follow(m_guests, guests);
    m_own.inventory().setPurpose(m_effect->isInk() ? Inventory::Ink : Inventory::Shadows);
    QList<Object3D *> roots;
    for (const auto *lineages : {&m_roots, &m_guests}) {
        for (const Lineage &root : *lineages) {
            if (!isGuest && m_own.inventory().isShown(root.node()))
                roots.append(root.node());
        }
    }
    if (!guests.isEmpty())
        roots = withoutDescendants(roots);
    m_own.inventory().setRoots(roots, true);
    if (!m_own.collect())
        return;
    m_nodes.clear();
    for (const Inventory::Entry &entry : m_own.inventory().entries()) {
        if (entry.kind != Inventory::Group)
            m_nodes.insert(entry.node);
    }
}

void SceneCasters::findRoots(const ViewState &state, bool restructured, Owner::Memo &memo)
{
    if (!std::exchange(m_stale, false) && !restructured)
        return;
    m_owner = Owner(m_effect->lineage().nodes(), memo);
    const QList<QPointer<Object3D>> &listed = m_effect->casters();
    const bool isScene = listed.isEmpty() && m_owner.isScene;
    m_isScene = isScene;
    const Inventory &background = state.background()->inventory();
    if (isScene && background.hasCastings() && assign(m_metCasting, true))
        m_own.startFrom(*state.background());
    m_content = isScene && !m_metCasting ? state.background() : &m_own;

    QList<Object3D *> roots;
    if (!listed.isEmpty())
        roots = nodesInScene(listed, state, m_effect->owner(), "casters");
    else if (!isScene)
        roots = {m_owner.node};
    else if (m_metCasting)
        roots = {background.roots().begin(), background.roots().end()};
    follow(m_roots, roots);
}

void SceneCasters::follow(std::deque<Lineage> &lineages, const QList<Object3D *> &roots)
{
    lineages.resize(std::min(lineages.size(), size_t(roots.size())));
    for (qsizetype i = 0; i < roots.size(); ++i) {
        if (size_t(i) == lineages.size()) {
            const Lineage *root = &lineages.emplace_back();
            connect(root, &Lineage::changed, &m_own, &SceneContent::invalidate);
            connect(root, &Lineage::restyled, &m_own.inventory(), &Inventory::restyle);
            connect(root, &Lineage::rearranged, &m_own.inventory(), &Inventory::invalidate);
        }
        if (lineages.at(i).node() != roots[i])
            lineages.at(i).setNode(roots[i]);
    }
}

} // namespace Shadows3D
