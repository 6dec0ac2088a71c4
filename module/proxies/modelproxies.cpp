#include "proxies/modelproxies.h"

#include "compat/detailmatch.h"
#include "compat/models.h"
#include "compat/skeletonskin.h"
#include "core/nodes.h"
#include "proxies/materialtable.h"
#include "proxies/morphcopies.h"
#include "proxies/seeninstances.h"

namespace Shadows3D {

void ModelProxies::componentComplete()
{
    if (!m_state || !m_sceneContent || !scene())
        return;
    m_sceneContent->hold(this);
    connect(m_sceneContent, &SceneContent::restructured, this, &ModelProxies::rebuild);
    connect(m_sceneContent, &SceneContent::revised, this, &ModelProxies::assignMaterials);
    const auto renew = [this] {
        m_styleRevision = -1;
        rebuild();
        assignMaterials();
    };
    if (isBatched())
        connect(m_selection, &Selection::changed, this, [this] { m_batchedRevision = -1; });
    if (const Selection *selection = proxied())
        connect(selection, &Selection::changed, this, renew);
    if (m_catchers)
        connect(m_catchers, &Selection::changed, this, &ModelProxies::lookChanged);
    connect(this, &ModelProxies::lookChanged, this, [this, renew] {
        m_batches.forgetChoices();
        m_batchedRevision = -1;
        renew();
    });
    if (m_role == Receiver) {
        connect(m_overlay, &QObject::destroyed, this, &ModelProxies::clear);
        connect(m_sceneContent, &SceneContent::polled, this, &ModelProxies::restore);
    } else {
        connect(&m_sceneContent->inventory(), &Inventory::repainted, this, &ModelProxies::repaint);
    }
    // A proxy would keep its materials tied to the scene graph that they were made for.
    connect(m_state, &ViewState::released, this, &ModelProxies::clear);
    // A receiver's materials are bound to one shadow, so they cannot stay in a pooled view for the next shadow.
    SpareParts *parts = m_role == Receiver ? nullptr : SpareParts::of(m_view);
    m_materials.setUp({{nullptr, m_blank, m_solid, m_alpha, m_skinned, m_depthOnly},
                       m_rules,
                       parts,
                       QString::number(m_role),
                       scene()});
    renew();
}

ModelProxies::Proxy ModelProxies::makeProxy(Object3D *original, bool isModel, bool followsPlace) const
{
    Proxy proxy;
    proxy.original = original;
    proxy.isModel = isModel;
    proxy.isBorrowed = isModel && castsByAlpha(m_role) && SpareParts::isPlain(original);
    proxy.followsPlace = followsPlace;
    if (proxy.isBorrowed)
        proxy.node = SpareParts::of(m_view)->lendModel();
    else
        proxy.node.reset(makeObject(m_state->view(), isModel ? "Model" : "Node", nullptr).release());
    mirror(original, proxy.node.get(), isModel, followsPlace);
    return proxy;
}

void ModelProxies::mirror(Object3D *original, Object3D *proxy, bool isModel, bool followsPlace) const
{
    QByteArrayList apart{"source", "instanceRoot", "pickable", "bakedLightmap", "receivesShadows"};
    // These limits are distances from the user's camera, so in a light's view SeenInstances applies them.
    if (isSeenFromLight(m_role))
        apart += {"instancingLodMin", "instancingLodMax"};
    if (m_role == Receiver) {
        apart += Inert::switches;
        apart += "depthBias";
        if (isModel)
            Inert::make(proxy);
        proxy->setObjectName(overlayName);
    }
    if (isModel && cannotShareSkeleton(original)) {
        apart += {"skeleton", "skin"};
        giveSkinLikeSkeleton(original, proxy);
    }
    new Mirror(original, proxy,
               (followsPlace ? Mirror::place : QByteArrayList()) + Mirror::ownProperties(proxy, apart));
}

// Borrowed models must return to their SpareParts before their parent proxies are destroyed.
void ModelProxies::giveBack(Proxies &proxies)
{
    for (auto &[original, proxy] : proxies) {
        if (proxy.isBorrowed)
            proxy.node.reset();
    }
}

Object3D *ModelProxies::scene() const
{
    return m_role == Receiver || !m_view ? m_overlay.data() : readObject(m_view, "scene");
}

void ModelProxies::clear()
{
    giveBack(m_proxies);
    m_proxies.clear();
    m_batches.clear();
    m_materials.clear();
}

// Batches use nothing of the user's but a Geometry, so no other change of look concerns them.
void ModelProxies::repaint()
{
    if (m_view && (!isBatched() || !m_proxies.empty() || m_batches.hasGeometry()))
        m_view->update();
}

void ModelProxies::restore()
{
    for (auto &[original, proxy] : m_proxies) {
        if (!proxy.original)
            continue;
        if (proxy.followsPlace)
            proxy.stance.placeLike(original);
        proxy.stance.restore(proxy.node.get());
        if (proxy.isModel && !proxy.materials.contains(nullptr))
            setMaterials(proxy.node.get(), {proxy.materials.cbegin(), proxy.materials.cend()});
    }
}

void ModelProxies::rebuild()
{
    if (!scene())
        return;
    const QList<Inventory::Entry> &entries = m_sceneContent->inventory().entries();
    const auto isDrawn = [this](const Inventory::Entry &entry) {
        return entry.kind == Inventory::Model && (!proxied() || proxied()->contains(entry.node));
    };
    QList<bool> needed(entries.size(), false);
    for (qsizetype i = entries.size() - 1; i >= 0; --i) {
        needed[i] = entries[i].node && (needed[i] || isDrawn(entries[i]));
        if (needed[i] && entries[i].parent >= 0)
            needed[entries[i].parent] = true;
    }

    auto earlier = std::exchange(m_proxies, {});
    size_t roots = 0;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!needed[i])
            continue;
        const Inventory::Entry &entry = entries[i];
        const bool isModel = isDrawn(entry);
        Proxy proxy = std::move(earlier[entry.node]);
        if (!proxy.original || proxy.isModel != isModel)
            proxy = makeProxy(entry.node, isModel, m_role != Receiver || entry.parent >= 0);
        Object3D *parent = entry.parent < 0 ? parentForRoot(entry.node, roots++) : proxyOf(entries[entry.parent].node);
        (proxy.isBorrowed ? SpareParts::place : moveNode)(proxy.node.get(), parent);
        moveNode(proxy.depth.get(), parent);
        m_proxies[entry.node] = std::move(proxy);
    }
    giveBack(earlier);
    m_roots.resize(std::min(roots, m_roots.size()));
}

Object3D *ModelProxies::parentForRoot(Object3D *root, size_t index)
{
    // In the user's view, the proxy of a root is a child of that root, and so shares its transform exactly.
    if (m_role == Receiver)
        return m_overlay->parentItem() == root ? m_overlay.data() : root;
    if (index == m_roots.size())
        connect(&m_roots.emplace_back().lineage, &Lineage::restyled, this, [this] { m_styleRevision = -1; });
    Root &kept = m_roots.at(index);
    kept.lineage.setNode(root);
    kept.ancestors.follow(kept.lineage.nodes().mid(1), scene(), m_state->view());
    return kept.ancestors.end() ? kept.ancestors.end() : scene();
}

MaterialTable ModelProxies::makeTable()
{
    // Only the tiles of a shadow map tell Unblended from Textured, and only a device with floats has translucent tiles.
    const bool isTile = castsOpaque(m_role) || m_role == TranslucentCaster;
    return {m_role, m_materials, m_selection, Classifier(isTile && m_state->device().level == Device::FloatTargets),
            m_panes};
}

Inherited ModelProxies::inheritedAt(qsizetype index) const
{
    const Inventory &inventory = m_sceneContent->inventory();
    const Inventory::Entry &entry = inventory.entries().at(index);
    Inherited own = entry.parent < 0 ? Inherited::at(entry.node, inventory) : inheritedAt(entry.parent);
    if (entry.parent >= 0 && entry.node)
        own = own.under(entry.node, inventory);
    own.marked =
        m_role == Outline ? entry.casts || m_panes == OnlyGlass : !m_catchers || m_catchers->contains(entry.node);
    return own;
}

// Sets the proxies' list properties, which emit no change signal and so cannot be followed by a Mirror.
void ModelProxies::assignMaterials()
{
    const Inventory &inventory = m_sceneContent->inventory();
    if (m_styleRevision == inventory.styleRevision() || !scene())
        return;
    const qint64 since = std::exchange(m_styleRevision, inventory.styleRevision());
    QList<std::pair<qsizetype, Proxy *>> models;
    for (qsizetype i = 0; i < inventory.entries().size() && !m_proxies.empty(); ++i) {
        const auto found = m_proxies.find(inventory.entries().at(i).node);
        if (found != m_proxies.end() && found->second.isModel)
            models.append({i, &found->second});
    }
    const auto hasChanged = [&](const auto &model) { return inventory.styleRevisionOf(model.first) > since; };
    if (since >= 0 && !models.isEmpty() && std::none_of(models.begin(), models.end(), hasChanged))
        return;

    MaterialTable table = makeTable();
    bool needsDepthEffect = false;
    // Qt culls an instanced model by the bounds that it would have without its instances.
    bool cullable = !isBatched();
    for (const auto &model : models) {
        const auto &[entry, proxy] = model;
        // The pool releases a caster's material that no model has asked for since the last sweep.
        if (hasChanged(model) || castsByAlpha(m_role))
            assignToModel(*proxy, inheritedAt(entry), table);
        needsDepthEffect = needsDepthEffect || proxy->needsDepthEffect;
        cullable = cullable && proxy->isCullable;
    }
    m_materials.sweep();
    if ((needsDepthEffect || castsByAlpha(m_role)) && assign(m_hasDepthEffect, true))
        emit depthEffectNeeded();
    if (assign(m_cullable, cullable && !needsDepthEffect))
        emit cullableChanged();
}

bool ModelProxies::isEyeInside(const Object3D *model) const
{
    return m_eyeInside || (m_selection && m_selection->isAroundEye(model));
}

void ModelProxies::assignToModel(Proxy &proxy, const Inherited &inherited, MaterialTable &table)
{
    Object3D *model = proxy.original;
    MaterialTable::Choice choice = table.choose(model, inherited, isEyeInside(model));
    proxy.needsDepthEffect = choice.needsDepthEffect;
    proxy.isCullable = !readObject(model, "geometry") && !readObject(model, "instancing");
    // A Model keeps buffers for every material that it has had, so a proxy that had a user's material is not reused.
    if (choice.keepsOwn)
        proxy.node.get_deleter().home = nullptr;
    // A Model never picks up a material that it was given before QML completed the material, so try again later.
    const auto isMade = [](QObject *material) { return isCompleted(qobject_cast<Object3D *>(material)); };
    if (!std::all_of(choice.materials.cbegin(), choice.materials.cend(), isMade)) {
        choice.materials.clear();
        m_styleRevision = -1;
        QMetaObject::invokeMethod(m_sceneContent, &SceneContent::invalidate, Qt::QueuedConnection);
    }
    setMaterials(proxy.node.get(), choice.materials);
    proxy.node->setProperty("opacity", inherited.opacity);
    NodeProperty::visible.write(proxy.node.get(), inherited.visible);
    if (m_role == Receiver) {
        proxy.stance.visible = inherited.visible;
        proxy.stance.opacity = inherited.opacity;
        proxy.materials = {choice.materials.cbegin(), choice.materials.cend()};
    }
    if (m_role == Receiver || choice.drawnLast)
        proxy.node->setProperty("depthBias", choice.drawnLast ? -1e9F : m_depthBias);
    const auto source = read<QUrl>(model, "source");
    bool newSource = std::exchange(proxy.source, source) != source;
    followMesh(model, proxy.node.get(), newSource);

    if (!choice.depthOnly) {
        proxy.depth.reset();
        return;
    }
    if (!proxy.depth) {
        proxy.depth = makeObject(m_state->view(), "Model", nullptr);
        mirror(model, proxy.depth.get(), true, true);
        proxy.depth->setParentItem(proxy.node->parentItem());
        newSource = true;
    }
    NodeProperty::visible.write(proxy.depth.get(), inherited.visible);
    setMaterials(proxy.depth.get(), {choice.depthOnly});
    followMesh(model, proxy.depth.get(), newSource);
}

void ModelProxies::followMesh(Object3D *model, Object3D *proxy, bool newSource) const
{
    if (newSource)
        proxy->setProperty("source", meshSource(model));
    copyMorphTargets(model, proxy);
    if (isSeenFromLight(m_role))
        SeenInstances::follow(model, proxy, *m_state);
    if (const auto *root = readObject(model, "instanceRoot"))
        writeObject(proxy, "instanceRoot", root == model ? proxy : proxyOf(root));
}

void ModelProxies::finishFrame()
{
    if (isBatched() && m_sceneContent && scene() && assign(m_batchedRevision, m_sceneContent->extent().revision()))
        fillBatches();
    if (m_lit)
        copyLights();
}

void ModelProxies::fillBatches()
{
    MaterialTable table = makeTable();
    const auto choose = [&](qsizetype entry) -> std::optional<QObjectList> {
        Object3D *model = m_sceneContent->inventory().entries().at(entry).node;
        // Qt chooses one level of detail for all instances. A light's view has the finest level anyway.
        if (!m_state->device().hasInstancing || !SpareParts::isPlain(model)
            || (!isSeenFromLight(m_role) && mayHaveLevelsOfDetail(model)))
            return {};
        const MaterialTable::Choice choice = table.choose(model, inheritedAt(entry), isEyeInside(model));
        return choice.isPlain ? std::optional(choice.materials) : std::nullopt;
    };
    const Selection::Parts rest = m_batches.update(m_view, *m_sceneContent, *m_selection, choose);
    Selection::Parts aroundEye;
    std::copy_if(rest.begin(), rest.end(), std::back_inserter(aroundEye),
                 [this](const Extent::Part *part) { return isEyeInside(m_sceneContent->nodeOf(*part)); });
    m_unbatched.choose(*m_sceneContent, rest, aroundEye);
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
