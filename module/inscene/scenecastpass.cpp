#include "inscene/scenecastpass.h"

#include "content/scenemarks.h"
#include "core/rects.h"
#include "inscene/selfshadows.h"

namespace Shadows3D {
namespace {

// For each inventory entry, whether its node is in `nodes` or descends from one of them.
QList<bool> entriesUnder(const QList<Object3D *> &nodes, const Inventory &inventory)
{
    const QSet<const Object3D *> tops(nodes.begin(), nodes.end());
    QList<bool> under;
    for (const Inventory::Entry &entry : inventory.entries())
        under.append(tops.contains(entry.node) || (entry.parent >= 0 && under.at(entry.parent)));
    return under;
}

// The casters that shun their own shadows: all of them for a leader, and for a follower those that its group lacks.
QSet<const Object3D *> shunningModels(const CasterSet &group)
{
    const SceneContent &content = group.content();
    const bool isFollower = group.shadow().isFollower();
    QSet<const Object3D *> models;
    for (const Extent::Part &part : content.extent().parts()) {
        if (shunsOwnShadow(content.traitsOf(part)) && !group.parts().empty()
            && isFollower != std::binary_search(group.parts().begin(), group.parts().end(), &part))
            models.insert(content.nodeOf(part));
    }
    return models;
}

} // namespace

void SceneCastPass::setReceivers(const QVariantList &receivers)
{
    m_receivers = toNodes(receivers);
    m_receivesFor.first = -1;
    emit lookChanged();
}

void SceneCastPass::componentComplete()
{
    ScenePass::componentComplete();
    connect(m_planner, &ShadowMapPlanner::lookChanged, this, &ScenePass::lookChanged);
    m_source.setUp(m_inputs, m_lookup);
    connect(&m_source, &CastSource::outdated, this, &ScenePass::lookChanged);
}

const Object3D *SceneCastPass::chooseLight() const
{
    const Owner &owner = shadow().casters().owner();
    Object3D *wanted = m_light || !owner.isLight ? m_light : owner.node;
    return effect().opacity() > 0 ? state().lights().choose(wanted, effect().owner()) : nullptr;
}

QList<Selection::Parts> SceneCastPass::groupsOf(const CasterSet &all) const
{
    const Object3D *light = chooseLight();
    return light ? groupsWithoutSelfShadows(all, light) : QList{all.parts()};
}

void SceneCastPass::place(const CasterSet &casters)
{
    const Object3D *light = chooseLight();

    shadow().content()->readImages();
    const SceneContent &background = *state().background();
    const bool hasNewReceivers = light && findReceivers(light, casters);
    Selection::Parts receivers;
    for (const Extent::Part &part : background.extent().parts()) {
        if (light && m_receives.at(part.entry))
            receivers.push_back(&part);
    }
    m_seen = m_planner->plan(state(), light, casters, receivers);
    shadow().sort({});
    // A probe that is drawn only in the first frame has missed the shadows of the meshes that were loading then.
    if (assign(m_isLoading, background.extent().isLoading()) && !m_isLoading) {
        for (Object3D *probe : background.inventory().nodes(Inventory::Probe))
            QMetaObject::invokeMethod(probe, "scheduleUpdate");
    }

    if (light)
        m_source.follow(light, state().lights().visible(), float(effect().opacity()));
    else
        m_source.hide();
    if (light && !m_relighter) {
        m_relighter = Relighter::of(state().view()->window());
        m_source.holder = shadow().overlay()->node();
        connect(&effect(), &Effect::liveChanged, this, &SceneCastPass::withdraw);
    }
    if (m_relighter)
        m_relighter->offer(&m_source, hasNewReceivers);
}

// Returns whether the receivers or their materials have changed. Models that are hidden, out of sight or still loading
// count too, so that they need no new shader as they appear.
bool SceneCastPass::findReceivers(const Object3D *light, const CasterSet &casters)
{
    const SceneContent &background = *state().background();
    const Inventory &inventory = background.inventory();
    auto *scope = readObject(light, "scope");
    if (assign(m_shunning, shunningModels(casters)))
        m_receivesFor.first = -1;
    if (!assign(m_receivesFor, {inventory.styleRevision(), scope}))
        return false;
    const QList<bool> listed = m_receivers.isEmpty()
        ? QList<bool>()
        : entriesUnder(nodesInScene(m_receivers, state(), effect().owner(), "receivers"), inventory);
    const QList<bool> lit = scope ? entriesUnder({scope}, inventory) : QList<bool>();
    const bool isFollower = shadow().isFollower();
    m_receives.clear();
    std::vector<CastSource::Receiver> receivers;
    for (qsizetype i = 0; i < inventory.entries().size(); ++i) {
        const Traits &traits = background.traitsOf(i);
        Object3D *model = inventory.entries().at(i).node;
        const bool shuns = m_shunning.contains(model);
        m_receives.append(traits.receives && listed.value(i, true) && lit.value(i, true) && (shuns || !isFollower));
        using Receiver = CastSource::Receiver;
        if (m_receives.last())
            receivers.push_back({model,
                                 {traits.blendedAsWhole, traits.instanced, traits.skinned},
                                 traits.materials,
                                 !shuns           ? Receiver::All
                                     : isFollower ? Receiver::Unshadowed
                                                  : Receiver::SelfShadowed});
    }
    // Which of a model's materials shun its shadow may have changed too.
    return assign(m_source.receivers, receivers) || !m_shunning.isEmpty();
}

void SceneCastPass::withdraw()
{
    if (Relighter *relighter = std::exchange(m_relighter, nullptr))
        relighter->withdraw(&m_source);
}

// Chooses the receivers on which the shadow is painted.
void SceneCastPass::finish()
{
    if (m_relighter)
        m_relighter->update();
    const SceneContent &background = *state().background();
    Selection::Parts byMesh;
    Selection::Parts byDepth;
    for (const ShadowMapPlanner::Receiver &receiver : std::exchange(m_seen, {})) {
        if ((!receiver.shaded && m_formShade <= 0) || !m_source.painted.contains(background.nodeOf(*receiver.part)))
            continue;
        const Traits &traits = background.traitsOf(*receiver.part);
        if (traits.paintableByDepth) {
            byDepth.push_back(receiver.part);
            m_depthView->request(traits.unbounded ? state().whole()
                                                  : grown(projected(receiver.inScene, state().toTexels()).rect(), 2));
        } else if (traits.paintableByMesh) {
            byMesh.push_back(receiver.part);
        }
    }
    m_meshReceivers.setPainted(m_source.painted);
    m_coveredReceivers.setPainted(m_source.painted);
    m_meshReceivers.choose(background, byMesh);
    const Selection *atItems = shadow().list().atItems();
    byMesh.erase(std::remove_if(byMesh.begin(), byMesh.end(),
                                [&](auto *part) { return !atItems->contains(background.nodeOf(*part)); }),
                 byMesh.end());
    m_coveredReceivers.choose(background, byMesh);
    m_depthReceivers.choose(background, byDepth);
    m_depthView->fit(state());
    QMatrix4x4 rotation = state().camera().pose;
    rotation.setColumn(3, {0, 0, 0, 1});
    if (!byDepth.empty() && assign(m_fromTexels, rotation * state().camera().fromTexels))
        emit cameraChanged();
}

} // namespace Shadows3D
