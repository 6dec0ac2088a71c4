#include "style/restyler.h"

#include "compat/models.h"
#include "compat/sceneprobe.h"
#include "content/nodekind.h"
#include "content/owner.h"
#include "content/views.h"
#include "core/nodes.h"
#include "core/report.h"
#include "frame/compositor.h"
#include "layers/layer.h"

#include <QQuickWindow>

namespace Shadows3D {
namespace {

// The restylers that are complete and not closed, oldest first.
QList<Restyler *> &allRestylers()
{
    static QList<Restyler *> all;
    return all;
}

bool isWhollyMade(Object3D *model)
{
    const QObjectList materials = readList(model, "materials");
    return isCompleted(model) && std::all_of(materials.begin(), materials.end(), [](QObject *material) {
               return isCompleted(qobject_cast<Object3D *>(material));
           });
}

} // namespace

Restyler::~Restyler()
{
    close();
    delete m_probe;
}

void Restyler::close()
{
    if (std::exchange(m_closed, true))
        return;
    allRestylers().removeOne(this);
    m_copies.clear();
    for (Restyler *other : std::as_const(allRestylers()))
        other->invalidate();
}

void Restyler::setTargets(const QVariantList &targets)
{
    m_targets = toNodes(targets);
    emit setupChanged();
}

void Restyler::classBegin()
{
    QQuickItem::classBegin();
    declareKind(parent(), NodeKind::Decoration);
}

void Restyler::componentComplete()
{
    QQuickItem::componentComplete();
    allRestylers().append(this);
    m_lineage.setNode(m_node);
    connect(&m_lineage, &Lineage::rearranged, this, &Restyler::invalidate);
    connect(&m_watcher, &Watcher::restructured, this, &Restyler::invalidate);
    connect(this, &Restyler::setupChanged, this, &Restyler::invalidate);
    m_probe = new SceneProbe(m_node);
    connect(m_probe, &SceneProbe::sceneChanged, this, &Restyler::invalidate, Qt::QueuedConnection);
    findView();
    invalidate();
}

// Schedules refresh() for the next frame or the next pass of the event loop, whichever comes first.
void Restyler::invalidate()
{
    if (m_closed || std::exchange(m_stale, true))
        return;
    m_copies.renew();
    polish();
    QMetaObject::invokeMethod(this, &Restyler::refresh, Qt::QueuedConnection);
}

void Restyler::updatePolish()
{
    poll();
}

void Restyler::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange)
        return;
    disconnect(m_frameConnection);
    if (isComponentComplete())
        invalidate();
    if (data.window)
        m_frameConnection = connect(data.window, &QQuickWindow::afterAnimating, this, &Restyler::poll);
}

void Restyler::poll()
{
    const auto hasFlipped = [](const auto &each) { return each.first && mirrors(each.first) != each.second; };
    m_stale =
        m_stale || m_waits || m_copies.isOutdated() || std::any_of(m_mirrors.begin(), m_mirrors.end(), hasFlipped);
    if (!m_stale)
        return;
    refresh();
    // The compositor may have prepared this frame already.
    if (Compositor *compositor = Compositor::of(m_lineage.nodes()))
        compositor->noticeChanges();
}

void Restyler::findView()
{
    // viewShowing() searches every window. Skip it if the current view's scene holds the node, as that view would win.
    const QList<Object3D *> lineage = m_lineage.nodes();
    if (!parentItem() || !lineage.contains(readObject(parentItem(), "scene")))
        setParentItem(viewShowing(lineage));
}

void Restyler::refresh()
{
    if (!std::exchange(m_stale, false) || m_closed || !m_node || !m_copy)
        return;
    findView();
    const QList<Object3D *> roots = findRoots();
    if (assign(m_roots, {roots.begin(), roots.end()})) {
        // Other styles may gain or lose models when this style's roots change.
        for (Restyler *other : std::as_const(allRestylers())) {
            if (other != this)
                other->invalidate();
        }
    }
    Walk found = planWalk();
    m_mirrors.clear();
    for (Object3D *root : roots) {
        bool mirrored = false;
        for (Object3D *above : lineageOf(root).mid(1))
            mirrored = mirrored != (isNode(above) && noteMirror(above));
        walk(root, mirrored, found);
    }

    m_waits = false;
    m_copies.begin(window());
    for (const auto &[model, mirrored] : std::as_const(found.models)) {
        if (isWhollyMade(model))
            m_copies.giveTo(model, mirrored, m_copy, m_node);
        else
            m_waits = true;
    }
    m_copies.end();
    for (QObject *original : m_copies.originals())
        m_watcher.watch(original, Watcher::Children);
    m_watcher.sweep();
    if (Compositor *compositor = Compositor::of(m_lineage.nodes()))
        compositor->invalidate();
    warnIfIdle(found);
}

QList<Object3D *> Restyler::findRoots()
{
    if (!m_active)
        return {};
    QList<Object3D *> roots(m_targets.begin(), m_targets.end());
    if (!roots.isEmpty()) {
        roots.removeAll(nullptr);
        return roots;
    }
    const QList<Object3D *> lineage = m_lineage.nodes();
    Owner::Memo memo;
    const Owner owner(lineage, memo);
    // An ancestor that holds only shadows and styles becomes the owner when it is given a model.
    for (Object3D *node : lineage.mid(0, lineage.indexOf(owner.node) + 1))
        m_watcher.watch(node, Watcher::Children);
    if (!owner.isScene)
        return {owner.node};
    roots.append(lineage.constLast());
    if (parentItem() && readObject(parentItem(), "scene") == lineage.constLast()) {
        connect(parentItem(), SIGNAL(importSceneChanged()), this, SIGNAL(setupChanged()), Qt::UniqueConnection);
        if (Object3D *imported = readObject(parentItem(), "importScene"))
            roots.append(imported);
    }
    return roots;
}

Restyler::Walk Restyler::planWalk()
{
    Walk plan;
    bool isOlder = true;
    for (const Restyler *other : std::as_const(allRestylers())) {
        isOlder = isOlder && other != this;
        for (const QPointer<Object3D> &root : other == this ? QList<QPointer<Object3D>>() : other->m_roots) {
            // Of two styles with the same root, the older style wins.
            if (isOlder || !m_roots.contains(root))
                plan.taken.insert(root);
        }
    }
    for (Object3D *root : std::as_const(m_roots)) {
        Compositor *compositor = Compositor::of(lineageOf(root));
        for (const Layer *layer : compositor ? compositor->layers().members() : QList<Layer *>()) {
            if (layer->isPlaced())
                plan.layers.insert(homeOf(layer->node()), layer->node());
        }
    }
    return plan;
}

bool Restyler::noteMirror(Object3D *node)
{
    return m_mirrors.emplace_back(node, mirrors(node)).second;
}

void Restyler::walk(Object3D *node, bool mirrored, Walk &state)
{
    if (!isNode(node) || node->objectName() == overlayName || state.taken.contains(node))
        return;
    state.taken.insert(node);
    mirrored = mirrored != noteMirror(node);
    m_watcher.watch(node, Watcher::Children);
    if (node->inherits("QQuick3DModel"))
        state.models.append({node, mirrored});
    const QList<Object3D *> layers = state.layers.values(node);
    // A layer has been moved to its hidden view, so the node's children do not change when the layer is reparented.
    for (const Object3D *layer : layers)
        connect(layer, &Object3D::parentChanged, this, &Restyler::invalidate, Qt::UniqueConnection);
    for (Object3D *child : node->childItems() + layers)
        walk(child, mirrored, state);
}

// Does not warn if there are no models, since they may still be loading.
void Restyler::warnIfIdle(const Walk &found)
{
    QObjectList materials;
    for (const auto &[model, mirrored] : found.models)
        materials += readList(model, "materials");
    const auto isOwn = [](QObject *material) {
        return !ToonCopies::isReplaced(material) && !read<bool>(material, "s3dKeepsShape");
    };
    if (!m_waits && !materials.isEmpty() && std::all_of(materials.begin(), materials.end(), isOwn)) {
        Report::warn(m_node, QStringLiteral("materials"),
                     tr("Its models have only CustomMaterials, which stay as they are. Give them a PrincipledMaterial "
                        "or a ToonMaterial, or remove the style."));
    }
}

} // namespace Shadows3D
