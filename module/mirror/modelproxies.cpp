#include "mirror/modelproxies.h"

#include "compat/models.h"
#include "core/nodes.h"
#include "scene/materials.h"

#include <QQmlListReference>

namespace Shadows3D {

void ModelProxies::componentComplete()
{
    if (!m_state || !m_sceneContent || !m_view)
        return;
    m_sceneContent->hold(this);
    connect(m_sceneContent, &SceneContent::restructured, this, &ModelProxies::rebuild);
    connect(m_sceneContent, &SceneContent::revised, this, &ModelProxies::assignMaterials);
    connect(&m_lineage, &Lineage::restyled, this, [this] { m_styleRevision = -1; });
    connect(&m_sceneContent->inventory(), &Inventory::repainted, m_view, &QQuickItem::update);
    // A proxy would keep its materials tied to the scene graph that they were made for.
    connect(m_state, &ViewState::released, this, [this] {
        m_proxies.clear();
        m_casterMaterials.clear();
        m_receiverMaterials.clear();
    });
    m_casterMaterials.setUp(m_solidMaterial, m_closedMaterial, m_alphaMaterial, readObject(m_view, "scene"));
    m_receiverMaterials.setUp(m_opaqueMaterial, m_skinnedMaterial, readObject(m_view, "scene"));
    if (m_lit)
        connect(m_state, &ViewState::prepared, this, &ModelProxies::copyLights);
    rebuild();
    assignMaterials();
}

std::unique_ptr<Object3D> ModelProxies::makeProxy(Object3D *original, bool isModel) const
{
    std::unique_ptr<Object3D> proxy = makeObject(m_state->view(), isModel ? "Model" : "Node", nullptr);
    QByteArrayList apart{"source", "instanceRoot", "pickable", "bakedLightmap", "receivesShadows"};
    // These go by the distance to the user's camera, which casters are not seen by.
    if (m_solidMaterial)
        apart += {"instancingLodMin", "instancingLodMax"};
    new Mirror(original, proxy.get(), Mirror::place + Mirror::ownProperties(proxy.get(), apart));
    return proxy;
}

void ModelProxies::rebuild()
{
    const QList<Inventory::Entry> &entries = m_sceneContent->inventory().entries();
    m_lineage.setNode(entries.isEmpty() ? nullptr : entries.first().node.data());
    auto *scene = readObject(m_view, "scene");
    m_ancestors.follow(m_lineage.nodes().mid(1), scene, m_state->view());

    QList<bool> needed(entries.size(), false);
    for (qsizetype i = entries.size() - 1; i >= 0; --i) {
        needed[i] = entries[i].node && (needed[i] || entries[i].kind == Inventory::Model);
        if (needed[i] && entries[i].parent >= 0)
            needed[entries[i].parent] = true;
    }

    auto earlier = std::exchange(m_proxies, {});
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!needed[i])
            continue;
        const Inventory::Entry &entry = entries[i];
        Proxy proxy = std::move(earlier[entry.node]);
        // Its morph targets may have been made anew, as materials are: see MaterialRebinder.
        if (!proxy.original || !readList(entry.node, "morphTargets").isEmpty())
            proxy = {entry.node, makeProxy(entry.node, entry.kind == Inventory::Model), nullptr, {}};
        Object3D *root = m_ancestors.end() ? m_ancestors.end() : scene;
        Object3D *parent = entry.parent < 0 ? root : proxyOf(entries[entry.parent].node);
        moveNode(proxy.node.get(), parent);
        moveNode(proxy.depth.get(), parent);
        m_proxies[entry.node] = std::move(proxy);
    }
}

// Gives the proxies what a Mirror cannot: lists send no signal when they change.
void ModelProxies::assignMaterials()
{
    if (!assign(m_styleRevision, m_sceneContent->inventory().styleRevision()))
        return;
    Inherited aboveRoot;
    const QList<Object3D *> ancestors = m_lineage.nodes().mid(1);
    for (auto it = ancestors.rbegin(); it != ancestors.rend(); ++it)
        aboveRoot = isNode(*it) ? aboveRoot.under(*it) : aboveRoot;

    QList<Inherited> inherited;
    bool needsDepthEffect = false;
    bool cullable = true;
    for (const Inventory::Entry &entry : m_sceneContent->inventory().entries()) {
        const auto found = m_proxies.find(entry.node);
        const Inherited above = entry.parent < 0 ? aboveRoot : inherited[entry.parent];
        inherited.append(found == m_proxies.end() ? above : above.under(entry.node));
        if (found == m_proxies.end() || entry.kind != Inventory::Model)
            continue;
        needsDepthEffect = assignToModel(found->second, inherited.last()) || needsDepthEffect;
        cullable = cullable && !readObject(entry.node, "geometry") && !readObject(entry.node, "instancing");
    }
    m_casterMaterials.sweep();
    if (needsDepthEffect || m_solidMaterial)
        addDepthEffect();
    if (assign(m_cullable, cullable && !needsDepthEffect))
        emit cullableChanged();
}

void ModelProxies::addDepthEffect()
{
    QObject *environment = readObject(m_view, "environment");
    Object3D *effect =
        m_hasDepthEffect ? nullptr : makeResource(m_depthEffect, {}, readObject(m_view, "scene")).release();
    if (!effect)
        return;
    m_hasDepthEffect = true;
    effect->setParent(environment);
    QQmlListReference(environment, "effects").append(effect);
    m_view->update();
}

// Tells whether the proxy needs the depth effect.
bool ModelProxies::assignToModel(Proxy &proxy, const Inherited &inherited)
{
    Object3D *model = proxy.original;
    CasterMaterials::Choice choice;
    bool needsDepthEffect = true;
    if (m_solidMaterial) {
        choice = m_casterMaterials.choose(model, inherited);
    } else {
        const ReceiverMaterials::Choice received =
            m_receiverMaterials.choose(model, inherited.opacity, proxy.node.get());
        choice.materials = received.materials;
        needsDepthEffect = received.needsDepthEffect;
    }
    writeList(proxy.node.get(), "materials", choice.materials);
    proxy.node->setProperty("opacity", inherited.opacity);
    const auto source = read<QUrl>(model, "source");
    bool newSource = std::exchange(proxy.source, source) != source;
    followMesh(model, proxy.node.get(), newSource);

    if (!choice.lacksDepth || inherited.opacity <= 0) {
        proxy.depth.reset();
        return needsDepthEffect;
    }
    if (!proxy.depth) {
        proxy.depth = makeProxy(model, true);
        proxy.depth->setParentItem(proxy.node->parentItem());
        writeList(proxy.depth.get(), "materials", {m_depthMaterial});
        newSource = true;
    }
    followMesh(model, proxy.depth.get(), newSource);
    return needsDepthEffect;
}

void ModelProxies::followMesh(Object3D *model, Object3D *proxy, bool newSource) const
{
    if (newSource)
        proxy->setProperty("source", meshSource(model));
    writeList(proxy, "morphTargets", readList(model, "morphTargets"));
    if (const auto *root = readObject(model, "instanceRoot"))
        writeObject(proxy, "instanceRoot", root == model ? proxy : proxyOf(root));
}

void ModelProxies::copyLights()
{
    QList<LightCopies::Light> lights;
    for (QObject *light : m_state->lights().visible()) {
        const auto *scope = readObject(light, "scope");
        if (!scope || proxyOf(scope))
            lights.append({qobject_cast<Object3D *>(light), proxyOf(scope), true});
    }
    m_lights.update(lights, readObject(m_view, "scene"), m_state->view());
}

Object3D *ModelProxies::proxyOf(const Object3D *original) const
{
    const auto found = m_proxies.find(original);
    return found == m_proxies.end() ? nullptr : found->second.node.get();
}

} // namespace Shadows3D
