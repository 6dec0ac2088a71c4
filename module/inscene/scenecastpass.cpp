#include "inscene/scenecastpass.h"

#include "content/scenemarks.h"
#include "core/rects.h"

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

} // namespace

void SceneCastPass::setReceivers(const QVariantList &receivers)
{
    m_receivers = toNodes(receivers);
    emit lookChanged();
}

void SceneCastPass::componentComplete()
{
    ScenePass::componentComplete();
    connect(m_planner, &ShadowMapPlanner::lookChanged, this, &ScenePass::lookChanged);
}

void SceneCastPass::place()
{
    const Owner &owner = shadow().casters().owner();
    Object3D *wanted = m_light || !owner.isLight ? m_light : owner.node;
    const Object3D *light = effect().opacity() > 0 ? state().lights().choose(wanted, effect().owner()) : nullptr;

    QObjectList toons;
    const Selection::Parts receivers = light ? findReceivers(light, toons) : Selection::Parts();
    // Materials keep the mask while the shadow is hidden, since each change of their masks needs another shader.
    if (light)
        m_mask->offerTo(toons);
    const Receivers seen = m_planner->plan(state(), light, *shadow().content(), receivers);
    chooseReceivers(seen);
    chooseMaskReceivers(seen);
    shadow().overlay()->paintFirst();
}

Selection::Parts SceneCastPass::findReceivers(const Object3D *light, QObjectList &toons) const
{
    const SceneContent &background = *state().background();
    const QList<bool> listed = m_receivers.isEmpty()
        ? QList<bool>()
        : entriesUnder(nodesInScene(m_receivers, state(), effect().owner(), "receivers"), background.inventory());
    auto *scope = readObject(light, "scope");
    const QList<bool> lit = scope ? entriesUnder({scope}, background.inventory()) : QList<bool>();
    Selection::Parts receivers;
    for (const Extent::Part &part : background.extent().parts()) {
        const Traits &traits = background.traitsOf(part);
        if (!traits.receives() || !listed.value(part.entry, true) || !lit.value(part.entry, true))
            continue;
        toons += traits.toons;
        receivers.push_back(&part);
    }
    return receivers;
}

void SceneCastPass::chooseReceivers(const Receivers &seen)
{
    const SceneContent &background = *state().background();
    Selection::Parts byMesh;
    Selection::Parts byDepth;
    for (const ShadowMapPlanner::Receiver &receiver : seen) {
        const Traits &traits = background.traitsOf(*receiver.part);
        if (!receiver.shaded && m_formShade <= 0)
            continue;
        if (!traits.receivesByDepth) {
            if (traits.receivesPaint || m_mask->readersAmong(traits.toons) < traits.toons.size())
                byMesh.push_back(receiver.part);
            continue;
        }
        byDepth.push_back(receiver.part);
        m_depthView->request(traits.unbounded ? state().whole() : grown(seenArea(receiver.inScene), 2));
    }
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

void SceneCastPass::chooseMaskReceivers(const Receivers &seen)
{
    const SceneContent &background = *state().background();
    Selection::Parts parts;
    bool shaded = false;
    for (const ShadowMapPlanner::Receiver &receiver : seen) {
        const Traits &traits = background.traitsOf(*receiver.part);
        if (traits.receivesByDepth || m_mask->readersAmong(traits.toons) == 0)
            continue;
        // An unshaded receiver is drawn too, or it would read the shade of the receiver behind it.
        parts.push_back(receiver.part);
        shaded = shaded || receiver.shaded;
    }
    m_maskReceivers.choose(background, parts);
    const LightSpace &light = m_planner->light();
    const QVector4D place =
        light.perspective ? QVector4D(light.origin, 2) : QVector4D(-light.fromScene.row(2).toVector3D(), 1);
    m_mask->setLight(shaded ? place : QVector4D());
}

} // namespace Shadows3D
