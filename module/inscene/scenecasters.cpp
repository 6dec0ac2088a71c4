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

void SceneCasters::collect(const ViewState &state, bool restructured)
{
    if (std::exchange(m_stale, false) || restructured)
        findRoots(state);
    m_own.inventory().setPurpose(m_effect->isInk() ? Inventory::Ink : Inventory::Shadows);
    QList<Object3D *> roots;
    for (const Lineage &root : m_roots) {
        if (m_own.inventory().isShown(root.node()))
            roots.append(root.node());
    }
    m_own.inventory().setRoots(roots, true);
    if (!m_own.collect())
        return;
    m_nodes.clear();
    for (const Inventory::Entry &entry : m_own.inventory().entries()) {
        if (entry.kind != Inventory::Group)
            m_nodes.insert(entry.node);
    }
}

void SceneCasters::findRoots(const ViewState &state)
{
    m_owner = Owner(m_effect->lineage().nodes());
    const QList<QPointer<Object3D>> &listed = m_effect->casters();
    const bool isScene = listed.isEmpty() && m_owner.isScene;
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
    m_roots.resize(std::min(m_roots.size(), size_t(roots.size())));
    for (qsizetype i = 0; i < roots.size(); ++i) {
        if (size_t(i) == m_roots.size()) {
            const Lineage *root = &m_roots.emplace_back();
            connect(root, &Lineage::changed, &m_own, &SceneContent::invalidate);
            connect(root, &Lineage::restyled, &m_own.inventory(), &Inventory::restyle);
            connect(root, &Lineage::rearranged, &m_own.inventory(), &Inventory::invalidate);
        }
        m_roots.at(i).setNode(roots[i]);
    }
}

} // namespace Shadows3D
