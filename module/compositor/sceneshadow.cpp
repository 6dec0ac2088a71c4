#include "compositor/sceneshadow.h"

#include "compat/models.h"
#include "compat/sceneprobe.h"
#include "compat/treechanges.h"
#include "compositor/compositor.h"
#include "compositor/scenemarks.h"
#include "compositor/shadoweffect.h"
#include "core/nodes.h"
#include "core/report.h"
#include "scene/views.h"

#include <QQmlContext>

namespace Shadows3D {

SceneShadow::SceneShadow(ShadowEffect *effect, const Lineage &lineage)
    : CasterGroup(effect), m_effect(effect), m_lineage(lineage)
{
    connect(&m_own, &SceneContent::changed, this, &SceneShadow::invalidate);
    connect(&m_own.inventory(), &Inventory::skeletonMoved, this, [this] {
        if (m_compositor)
            state().repairs().noteSkeletonMoved();
    });
    connect(&lineage, &Lineage::changed, this, &SceneShadow::invalidate);
    connect(effect, &ShadowEffect::outdated, this, [this] {
        if (!m_overlay)
            return;
        state().repairs().redrawView();
        invalidate();
        m_restyled = true;
    });
}

SceneShadow::~SceneShadow()
{
    setCompositor(nullptr);
    delete m_probe;
}

QList<QVector3D> SceneShadow::boundsIn(const QMatrix4x4 &transform, bool tight) const
{
    if (m_castingIsOpen && m_content && !tight)
        return cornersOf(m_content->boundsIn(transform, state().camera()));
    Box bounds;
    for (const Extent::Part &part : m_castingParts) {
        if (!tight || !part.loose)
            bounds.include(projected(part.box, transform * part.transform));
    }
    return cornersOf(bounds);
}

ViewState &SceneShadow::state() const
{
    return *m_compositor->viewState();
}

bool SceneShadow::isCaster(const Object3D *node) const
{
    return m_content != &m_own || m_casters.contains(node);
}

int SceneShadow::draws() const
{
    return 2 * m_effect->paints();
}

void SceneShadow::locate()
{
    m_castersStale = true;
    const QList<Object3D *> lineage = m_lineage.nodes();
    setCompositor(compositorOf(lineage));
    invalidate();
    if (m_compositor)
        return;
    // A node that is in no view's own scene is mostly on its way in or out.
    if (!lineage.isEmpty() && lineage.constLast()->inherits("QQuick3DSceneRootNode"))
        search();
    else
        searchLater();
}

void SceneShadow::searchLater()
{
    if (!std::exchange(m_searching, true))
        QMetaObject::invokeMethod(this, &SceneShadow::search, Qt::QueuedConnection);
}

void SceneShadow::leaveCompositor()
{
    setCompositor(nullptr);
    searchLater();
}

// Gives a plain View3D a compositor.
void SceneShadow::search()
{
    m_searching = false;
    const QQmlContext *context = qmlContext(m_effect);
    if (m_compositor || !node() || !context || !context->isValid())
        return;
    const QList<Object3D *> lineage = m_lineage.nodes();
    if (Object3D *xrView = xrViewAround(lineage)) {
        warnOfXrView(xrView);
        return;
    }
    QQuickItem *view = compositorOf(lineage) ? nullptr : viewShowing(lineage);
    // The Compositor of a ShadowView that is still being made may not know its view yet.
    if (view && view->property("shadowLayers").isValid()) {
        connect(view->findChild<Compositor *>(), &Compositor::viewChanged, this, &SceneShadow::locate);
        return;
    }
    if (view)
        Compositor::makeFor(view, context->resolvedUrl(QUrl(QStringLiteral("Compositor.qml"))));
    setCompositor(compositorOf(lineage));
    if (m_compositor || m_probe)
        return;
    m_probe = new SceneProbe(node());
    connect(m_probe, &SceneProbe::sceneChanged, this, &SceneShadow::search, Qt::QueuedConnection);
}

void SceneShadow::setCompositor(Compositor *compositor)
{
    if (compositor == m_compositor)
        return;
    stop();
    if (m_compositor)
        m_compositor->sceneShadows().remove(this);
    m_compositor = compositor;
    m_hold = compositor ? std::make_unique<QObject>() : nullptr;
    if (compositor) {
        state().background()->hold(m_hold.get());
        compositor->sceneShadows().add(this);
    }
}

void SceneShadow::invalidate()
{
    if (m_compositor)
        state().requestFrame();
}

void SceneShadow::stop()
{
    m_castersStale = true;
    if (!m_overlay)
        return;
    m_effect->stop();
    disconnect(this, &SceneShadow::placing, nullptr, nullptr);
    m_overlay.reset();
    m_castingParts.clear();
    m_castingIsOpen = false;
}

void SceneShadow::poll()
{
    m_own.poll();
}

void SceneShadow::collect(bool restructured)
{
    if (!m_effect->isLoaded(state().clock()))
        return;
    if (std::exchange(m_castersStale, false) || restructured)
        findCasters();
    QList<Object3D *> roots;
    for (const Lineage &root : m_roots) {
        if (root.node() && root.opacityBelow(nullptr) > 0)
            roots.append(root.node());
    }
    m_own.inventory().setRoots(roots, true);
    if (!m_own.collect())
        return;
    m_casters.clear();
    for (const Inventory::Entry &entry : m_own.inventory().entries())
        m_casters.insert(entry.node);
}

void SceneShadow::findCasters()
{
    m_owner = Owner(m_lineage.nodes());
    const QList<QPointer<Object3D>> &listed = m_effect->casters();
    const bool isScene = listed.isEmpty() && m_owner.isScene;
    if (SceneContent *content = isScene ? state().background() : &m_own; content != m_content) {
        stop();
        m_castersStale = false;
        m_content = content;
    }

    QList<Object3D *> roots;
    if (listed.isEmpty() && !isScene)
        roots.append(m_owner.node);
    else
        roots = nodesInScene(listed, m_compositor, node(), "casters");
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

// What fades all the casters is in their alpha already.
double SceneShadow::opacity() const
{
    const QList<Object3D *> lineage = m_lineage.nodes();
    const auto common = std::find_if(lineage.begin(), lineage.end(), [&](Object3D *ancestor) {
        return !m_roots.empty() && std::all_of(m_roots.begin(), m_roots.end(), [&](const Lineage &root) {
            return root.nodes().contains(ancestor);
        });
    });
    return m_lineage.opacityBelow(common == lineage.end() ? lineage.constLast() : *common);
}

void SceneShadow::place(int turn)
{
    if (!m_effect->isLoaded(state().clock()))
        return;
    m_turn = turn;
    m_own.measure(state().clock());
    const CameraState &camera = state().camera();
    setOrigin(camera.isValid() ? &camera : nullptr,
              sceneTransform(m_owner.isScene ? nullptr : m_owner.node.data()).column(3).toVector3D());

    // A view that imports a scene keeps no nodes of its own for it: Qt 6.10 breaks two such views.
    const QList<Object3D *> lineage = m_lineage.nodes();
    auto *imported = readObject(state().view(), "importScene");
    auto *scene = readObject(state().view(), "scene");
    Object3D *root = lineage.contains(scene) ? scene : imported;
    if (m_overlay && m_overlay->parentItem() != root)
        stop();
    if (!m_overlay) {
        m_overlay = makeObject(state().view(), "Node", nullptr);
        m_overlay->setObjectName(overlayName);
        m_overlay->setParentItem(root);
        // QML puts meshes there, which no inventory lists.
        connect(m_overlay.get(), &Object3D::childrenChanged, &TreeChanges::note);
        emit setupChanged();
    }
    if (std::exchange(m_restyled, false) && state().jitters())
        restartAntialiasing(m_overlay.get());
    m_effect->startInScene(camera.isValid() ? opacity() : 0);
    emit placing();
}

void SceneShadow::setCastingParts(const Selection::Parts &parts)
{
    QList<Extent::Part> copies;
    bool open = false;
    for (const Extent::Part *part : parts) {
        copies.append(*part);
        open = open || m_content->traitsOf(*part).open;
    }
    const auto isSame = [](const Extent::Part &a, const Extent::Part &b) {
        return !(a.box != b.box) && a.transform == b.transform;
    };
    const bool same =
        std::equal(copies.cbegin(), copies.cend(), m_castingParts.cbegin(), m_castingParts.cend(), isSame);
    m_castingParts = copies;
    if (assign(m_castingIsOpen, open) || !same)
        revise();
}

void SceneShadow::paintFirst()
{
    // Farther than anything, in steps that a float still tells apart at any distance.
    setSorting({1e15F - 1e11F * float(m_turn), 1e10F}, true);
}

void SceneShadow::paintAt(float distance, bool underItems)
{
    const float origin = state().camera().depthOf(sceneTransform(m_overlay.get()).column(3).toVector3D());
    const float step = 1e-6F * (std::abs(distance) + std::abs(origin));
    // The shadows of one owner lie at one distance, and follow each other in turn.
    setSorting({distance - origin + step * float(m_compositor->sceneShadows().drawsFrom(this)), step}, underItems);
}

void SceneShadow::setSorting(const QVector2D &sorting, bool underItems)
{
    if (assign(m_sorting, sorting))
        emit sortingChanged();
    if (assign(m_underItems, underItems && m_compositor->sceneShadows().hasItems()))
        emit underItemsChanged();
}

} // namespace Shadows3D
