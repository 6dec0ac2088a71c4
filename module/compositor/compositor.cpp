#include "compositor/compositor.h"

#include "compat/renderthread.h"
#include "compositor/layer.h"
#include "compositor/layereffect.h"
#include "compositor/stacking.h"
#include "core/crop.h"
#include "core/report.h"
#include "input/inputblocker.h"

#include <QAbstractItemModel>
#include <QQuickWindow>
#include <QSGTextureProvider>

#include <algorithm>

namespace Shadows3D {
namespace {

QList<Compositor *> &allCompositors()
{
    static QList<Compositor *> compositors;
    return compositors;
}

bool draws3D(const QQuickWindow *window)
{
    return QSGRendererInterface::isApiRhiBased(window->rendererInterface()->graphicsApi());
}

bool hasMask(const Layer *layer)
{
    return std::any_of(layer->passes().begin(), layer->passes().end(),
                       [](LayerEffect *pass) { return pass->maskOutput(); });
}

// Qt 6.4 sizes an item's layer anew only when the item changes, not when the device pixel ratio does.
void updateItemsUnder(QQuickItem *item)
{
    if (item->flags().testFlag(QQuickItem::ItemHasContents))
        item->update();
    for (QQuickItem *child : item->childItems())
        updateItemsUnder(child);
}

} // namespace

Compositor::Compositor(QQuickItem *parent) : QQuickItem(parent), m_background(new SceneContent(this)), m_camera(this)
{
    connect(m_background, &SceneContent::changed, this, &Compositor::invalidate);
    connect(&m_background->inventory(), &Inventory::repainted, this, &Compositor::redrawView);
    connect(m_background, &SceneContent::itemRootsChanged, this, [this] { m_sheetsChangedAt = m_frame; });
    connect(&m_lighting, &SceneLights::changed, this, &Compositor::invalidate);
    connect(&m_camera, &ViewCamera::changed, this, &Compositor::invalidate);
    connect(&m_camera, &ViewCamera::adjusted, this, [this] { m_cameraChangedAt = m_frame; });
}

Compositor::~Compositor()
{
    allCompositors().removeOne(this);
    if (!m_members.isEmpty())
        Layer::locateAll();
    disconnectAll(m_windowConnections);
    m_background->disconnect(this);
}

Compositor *Compositor::showing(const QList<Object3D *> &lineage)
{
    for (const auto member : {&Compositor::m_scene, &Compositor::m_import}) {
        for (Compositor *compositor : std::as_const(allCompositors())) {
            if (compositor->*member && lineage.contains(compositor->*member))
                return compositor;
        }
    }
    return nullptr;
}

QRectF Compositor::grown(const QRectF &area, double margin)
{
    return area.isEmpty() ? QRectF() : area.adjusted(-margin, -margin, margin, margin);
}

QRectF Compositor::coarse(const QRectF &area)
{
    const auto stepped = [](double length) { return std::ceil((length + 1) / 32) * 32; };
    return area.isEmpty()
        ? QRectF()
        : QRectF(std::floor(area.x()), std::floor(area.y()), stepped(area.width()), stepped(area.height()));
}

QRectF Compositor::fitted(const QRectF &current, const QRectF &needed) const
{
    return fittedCrop(current.toRect(), needed.toAlignedRect(), m_lens.size, m_lens.ratio);
}

// The layers' pictures go first, while their bindings can still reach what they read.
void Compositor::retire()
{
    m_retired = true;
    vacate();
}

void Compositor::tidyAfter(QQuickItem *hiddenView)
{
    if (m_window && !readList(readObject(hiddenView, "environment"), "effects").isEmpty())
        ContextKeeper::noteEffects(m_window);
    m_rooting.add(hiddenView);
    m_borrowing.add(hiddenView);
    TreeChanges::note();
    connect(hiddenView, &QObject::destroyed, &TreeChanges::note);
    connect(hiddenView, &QObject::destroyed, this, &Compositor::redrawView);
}

void Compositor::redrawView()
{
    if (!m_retired && m_scene)
        m_view->update();
}

void Compositor::vacate()
{
    // Qt 6.4 crashes if a View3D is destroyed while the render thread draws it.
    betweenFrames(m_window);
    for (Layer *layer : QList(m_members))
        layer->detach();
    emit vacated();
}

void Compositor::setView(QQuickItem *view)
{
    if (m_view || !view)
        return;
    m_view = view;
    m_scene = readObject(view, "scene");
    allCompositors().append(this);
    m_rooting.add(view);
    m_borrowing.add(view);
    new InputBlocker(this, nullptr, view, this);
    connect(view, SIGNAL(importSceneChanged()), this, SLOT(followImport()));
    connect(view, SIGNAL(renderModeChanged()), this, SLOT(reorder()));
    connect(view, &QQuickItem::widthChanged, this, &Compositor::invalidate);
    connect(view, &QQuickItem::heightChanged, this, &Compositor::invalidate);
    if (view->property("explicitTextureWidth").isValid()) {
        connect(view, SIGNAL(explicitTextureWidthChanged()), this, SLOT(invalidate()));
        connect(view, SIGNAL(explicitTextureHeightChanged()), this, SLOT(invalidate()));
    }
    m_camera.setView(view);
    followImport();
    emit viewChanged();
}

QVariantList Compositor::layerNodes() const
{
    QVariantList nodes;
    for (const Layer *layer : m_stack)
        nodes.append(QVariant::fromValue<QObject *>(layer->node()));
    return nodes;
}

QVariantList Compositor::visibleLights() const
{
    QVariantList lights;
    for (QObject *light : m_lighting.visibleLights())
        lights.append(QVariant::fromValue(light));
    return lights;
}

int Compositor::textureLimit() const
{
    return Shadows3D::textureLimit(m_lens.size);
}

void Compositor::add(Layer *layer)
{
    m_members.append(layer);
    invalidateTree();
    emit membersChanged();
}

void Compositor::remove(Layer *layer)
{
    m_members.removeOne(layer);
    invalidateTree();
    emit membersChanged();
}

void Compositor::forget(Layer *layer)
{
    m_placed.removeOne(layer);
    if (!m_stack.removeOne(layer))
        return;
    for (qsizetype i = 0; i < m_stack.size(); ++i) {
        for (LayerEffect *pass : QList(m_stack[i]->passes()))
            pass->setLayersBelow(m_stack.first(i));
    }
    emit stackChanged();
}

void Compositor::invalidate()
{
    if (m_members.isEmpty() && !m_treeStale)
        return;
    m_stale = true;
    polish();
}

void Compositor::invalidateTree()
{
    m_treeStale = true;
    invalidate();
}

void Compositor::reorder()
{
    invalidateTree();
}

void Compositor::followImport()
{
    auto *imported = readObject(m_view, "importScene");
    if (imported == m_import)
        return;
    m_import = imported;
    Layer::locateAll();
    invalidateTree();
}

void Compositor::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange)
        return;
    // Views and textures belong to one window, so they are made anew.
    disconnectAll(m_windowConnections);
    vacate();
    m_keeper.reset();
    if (m_window)
        ContextKeeper::tidy(m_window);
    m_window = data.window;
    if (data.window) {
        // Qt 6.10 breaks a scene that is drawn in its new window before the old one has let go of it.
        QQuickWindow *last = std::exchange(m_lastWindow, data.window);
        if (last && last != data.window && last->isExposed())
            last->grabWindow();
        m_hasMoved = m_frame > 0;
        m_windowConnections = {connect(data.window, &QQuickWindow::sceneGraphInvalidated, this,
                                       &Compositor::startAfresh, Qt::QueuedConnection),
                               connect(data.window, &QWindow::screenChanged, this, &Compositor::redrawView),
                               connect(data.window, &QWindow::screenChanged, this, &Compositor::followRatio),
                               connect(data.window, &QQuickWindow::afterAnimating, this, &Compositor::beforeFrame),
                               connect(data.window, &QQuickWindow::afterSynchronizing, this, &Compositor::afterFrame,
                                       Qt::DirectConnection)};
        invalidateTree();
    }
}

// Qt Quick 3D keeps what it made for a scene graph that is gone: Qt 6.4 then draws a 2D item with a dead renderer, and
// Qt 6.10 draws no models. It discards all that for a node that leaves the scene.
void Compositor::startAfresh()
{
    if (m_retired || !m_scene)
        return;
    vacate();
    QList<Object3D *> children = m_scene->childItems();
    // Whatever returns before a resource that it uses takes that over, and later takes it out of the scene.
    const auto turn = [](const Object3D *child) {
        return isNode(child) ? 2 : int(child->inherits("QQuick3DMaterial"));
    };
    std::stable_sort(children.begin(), children.end(), [&](auto *a, auto *b) { return turn(a) < turn(b); });
    for (Object3D *child : std::as_const(children))
        child->setParentItem(nullptr);
    for (Object3D *child : std::as_const(children))
        child->setParentItem(m_scene);
    m_rooting.addAgain(m_view);
    m_sheetsChangedAt = m_frame;
    invalidateTree();
}

// Qt 6.4 tells of a new device pixel ratio only to items that draw.
void Compositor::followRatio()
{
    if (m_placed.isEmpty() || window()->effectiveDevicePixelRatio() == m_lens.ratio)
        return;
    invalidate();
    updateItemsUnder(this);
    for (const Layer *layer : std::as_const(m_placed)) {
        for (const LayerEffect *pass : layer->passes()) {
            if (pass->maskOutput())
                updateItemsUnder(pass->maskOutput());
        }
    }
}

void Compositor::beforeFrame()
{
    for (const Layer *layer : std::as_const(m_placed)) {
        if (layer->sceneContent()->extent().isOutdated())
            layer->sceneContent()->invalidate();
    }
    // With an item layer, the view's texture would change with every hidden view too.
    m_hasExtensions = !m_placed.isEmpty() && !readList(m_view, "extensions").isEmpty()
        && !read<bool>(readObject<QObject>(m_view, "layer"), "enabled");
    followRatio();
    if (m_stale)
        updatePolish();
    if (m_treeChanges.take())
        redrawView();
}

// On the render thread, while the GUI thread waits.
void Compositor::afterFrame()
{
    ++m_frame;
    if (!m_retired && isComponentComplete())
        stopFollowingScreen(m_view);
    if (!m_retired && m_hasExtensions && m_view->isTextureProvider() && m_view->textureProvider()) {
        connect(m_view->textureProvider(), &QSGTextureProvider::textureChanged, this, &Compositor::extensionsDrawn,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
    if (!m_retired && draws3D(window()) && m_rooting.noteFrame())
        QMetaObject::invokeMethod(this, &Compositor::polish, Qt::QueuedConnection);
    if (std::exchange(m_revisit, false))
        QMetaObject::invokeMethod(this, &Compositor::invalidate, Qt::QueuedConnection);
}

void Compositor::updatePolish()
{
    refresh();
    if (m_retired)
        return;
    if (m_borrowing.renew(m_frame))
        QMetaObject::invokeMethod(this, &Compositor::polish, Qt::QueuedConnection);
    m_rooting.mend();
}

void Compositor::refresh()
{
    if (std::exchange(m_hasMoved, false))
        startAfresh();
    if (m_retired || !m_scene || !window() || !std::exchange(m_stale, false))
        return;
    if (std::exchange(m_treeStale, false))
        admit();
    takeInventory();
    rescopeLights();
    settleSheets(m_sheetsChangedAt, {m_scene, m_import});
    if (m_placed.isEmpty()) {
        m_camera.takeBack();
        return;
    }
    if (!m_keeper)
        m_keeper.emplace(window(), qmlEngine(this));

    if (QObject *environment = readObject(m_view, "environment"); environment != m_environment) {
        m_environment = environment;
        emit environmentChanged();
    }
    if (m_background->isHeld())
        m_background->measure(m_frame);
    if (m_background->isHeld() && m_background->extent().isLoading())
        revisit();
    updateLayers(followCamera());
}

// Qt 6.4 drops a node's 2D items for good if it meets the node before their item root has been synchronized. That
// happens when the item root is touched before its first frame, and in a new scene graph.
bool Compositor::settleSheets(qint64 &changedAt, QList<Object3D *> roots)
{
    if (changedAt == m_frame)
        revisit();
    if (changedAt == m_frame || std::exchange(changedAt, -1) < 0)
        return false;
    roots.removeAll(nullptr);
    while (!roots.isEmpty()) {
        Object3D *node = roots.takeLast();
        if (node->inherits("QQuick3DItem2D"))
            node->update();
        roots += node->childItems();
    }
    return true;
}

bool Compositor::canDraw() const
{
    if (m_members.isEmpty())
        return false;
    if (!draws3D(window())) {
        Report::warn(m_view, QStringLiteral("renderer"),
                     tr("Qt Quick's software renderer draws no 3D and no shadows. Run with OpenGL, Vulkan, Metal or "
                        "Direct3D: unset QT_QUICK_BACKEND, and do not use the offscreen platform."));
        return false;
    }
    if (read<int>(m_view, "renderMode") != 0) {
        Report::warn(m_view, QStringLiteral("renderMode"),
                     tr("Its layers draw as plain Nodes, with no shadows. Set renderMode to View3D.Offscreen."));
        return false;
    }
    return true;
}

void Compositor::admit()
{
    const QList<Layer *> candidates = canDraw() ? inTreeOrder(m_members) : QList<Layer *>();
    QList<Layer *> admitted;
    for (Layer *layer : candidates) {
        if (admitted.size() == maximumLayers) {
            Report::warn(m_view, QStringLiteral("layers"),
                         tr("Only its first %1 layers have shadows; the others draw as plain Nodes. Put more content "
                            "in fewer layers.")
                             .arg(maximumLayers));
        } else if (holdersOf(layer, admitted).size() == maximumNesting) {
            Report::warn(m_view, QStringLiteral("nesting"),
                         tr("Layers nested more than %1 deep draw as plain Nodes, with no shadows. Nest them less.")
                             .arg(maximumNesting));
        } else {
            admitted.append(layer);
        }
    }
    for (Layer *layer : QList(m_members)) {
        if (!admitted.contains(layer))
            layer->detach();
    }

    m_placed.clear();
    disconnectAll(m_modelConnections);
    QSet<const QAbstractItemModel *> models;
    for (Layer *layer : std::as_const(admitted)) {
        layer->attach(holdersOf(layer, m_placed).value(0));
        if (layer->isPlaced())
            m_placed.append(layer);
        for (const Object3D *node : layer->lineage().nodes())
            models.insert(node->inherits("QQuick3DRepeater") ? readObject<QAbstractItemModel>(node, "model") : nullptr);
    }
    // A Repeater3D does not tell when its rows move.
    models.remove(nullptr);
    for (const QAbstractItemModel *model : std::as_const(models)) {
        m_modelConnections << connect(model, &QAbstractItemModel::rowsMoved, this, &Compositor::reorder)
                           << connect(model, &QAbstractItemModel::layoutChanged, this, &Compositor::reorder);
    }
    m_inventoryStale = true;
    m_admittedAt = m_frame;
}

void Compositor::takeInventory()
{
    QList<Object3D *> roots;
    if (!m_placed.isEmpty()) {
        roots = {m_scene};
        Lineage imported;
        imported.setNode(m_import);
        if (m_import && !imported.nodes().contains(m_scene))
            roots.append(m_import);
    }
    const bool detail = m_background->isHeld() || std::any_of(m_placed.begin(), m_placed.end(), hasMask);
    m_background->inventory().setRoots(roots, detail, m_backgroundLights.holder());
    bool restructured = m_background->refresh();
    if (restructured) {
        m_borrowing.noteChange(m_scene);
        m_borrowing.noteChange(m_import);
    }
    for (const Layer *layer : QList(m_placed)) {
        if (!layer->sceneContent()->refresh())
            continue;
        restructured = true;
        m_borrowing.noteChange(readObject(layer->view(), "scene"));
    }

    if (std::exchange(m_inventoryStale, false) || restructured) {
        QList<Object3D *> lights = m_background->inventory().nodes(Inventory::Light);
        for (const Layer *layer : std::as_const(m_placed))
            lights += layer->sceneContent()->inventory().nodes(Inventory::Light);
        m_lighting.setLights(lights);
    }
    if (std::exchange(m_lightsRevision, m_lighting.revision()) != m_lighting.revision()) {
        m_backgroundLights.update(m_lighting.copiesFor(nullptr), m_scene, this);
        if (const QObjectList lights = m_lighting.visibleLights(); std::exchange(m_visibleLights, lights) != lights)
            emit lightsChanged();
    }
}

// Qt takes a light for unscoped if it synchronizes it before its scope, as it does when that has moved to a later view.
void Compositor::rescopeLights()
{
    if (m_admittedAt < 0)
        return;
    const bool early = m_admittedAt == m_frame;
    for (QObject *light : std::as_const(m_visibleLights)) {
        if (!readObject(light, "scope"))
            continue;
        if (early)
            revisit();
        else
            qobject_cast<Object3D *>(light)->update();
    }
    if (!early)
        m_admittedAt = -1;
}

bool Compositor::followCamera()
{
    QList<Object3D *> inLayers;
    for (const Layer *layer : std::as_const(m_placed))
        inLayers += layer->sceneContent()->inventory().nodes(Inventory::Camera);
    const Object3D *before = m_camera.lineage().node();
    Object3D *camera = m_camera.follow(m_background->inventory().nodes(Inventory::Camera), inLayers);
    if (!camera) {
        Report::warn(m_view, QStringLiteral("camera"),
                     tr("It has no visible camera, so nothing is drawn. Add a PerspectiveCamera or an "
                        "OrthographicCamera."));
    }

    const double ratio = window()->effectiveDevicePixelRatio();
    if (camera != before)
        m_cameraChangedAt = m_frame;
    const CameraState lens(camera, m_view, ratio);
    // A camera in a layer belongs to that layer's view, which Qt may synchronize later, and updates alone.
    if (inLayers.contains(camera)) {
        const bool early = m_cameraChangedAt == m_frame || m_admittedAt == m_frame;
        if (early)
            revisit();
        if (std::exchange(m_cameraWasEarly, early) || early || !(lens == m_lens))
            m_view->update();
    }
    if (lens.kind == CameraState::Frustum && m_cameraChangedAt == m_frame)
        revisit();
    constexpr int msaa = 2;
    constexpr int progressive = 3;
    const int mode = m_environment ? read<int>(m_environment, "antialiasingMode") : msaa;
    const bool jitters = mode == progressive || (mode != msaa && read<bool>(m_environment, "temporalAAEnabled"));
    if (std::exchange(m_jitters, jitters) == jitters && lens == m_lens)
        return false;
    const bool resized = lens.size != m_lens.size || lens.ratio != m_lens.ratio || lens.density != m_lens.density;
    m_lens = lens;
    setSize(lens.size);
    if (resized)
        emit sizeChanged();
    emit lensChanged();
    return true;
}

void Compositor::updateLayers(bool lensHasChanged)
{
    // A layer whose mesh is still loading takes the whole view. Past a few, they wait a frame for their bounds.
    int guesses = 8;
    QList<Layer *> changed;
    const QList<QPointer<Layer>> placed(m_placed.begin(), m_placed.end());
    for (Layer *layer : placed) {
        if (!layer || !layer->isPlaced())
            continue;
        const bool moved = layer->measure(lensHasChanged);
        const bool loading = layer->sceneContent()->extent().isLoading();
        if (loading)
            revisit();
        if (layer->fit(loading && guesses-- > 0) || moved)
            changed.append(layer);
        layer->light(m_lighting);
    }

    const QList<Layer *> stack = stacked(m_placed);
    const bool restacked = std::exchange(m_stack, stack) != stack;
    QList<Layer *> below;
    for (Layer *layer : stack) {
        layer->stack(below);
        below.append(layer);
    }
    redrawMaskUsers(changed);
    if (restacked)
        emit stackChanged();
    emit updated();
}

// Qt learns that a material's texture has changed only after it has drawn the frame.
void Compositor::redrawMaskUsers(const QList<Layer *> &changed)
{
    for (const Layer *source : changed) {
        for (LayerEffect *pass : source->passes()) {
            emit pass->outdated();
            if (!pass->maskOutput())
                continue;
            if (m_background->inventory().sampledItems().contains(pass->maskOutput()))
                m_view->update();
            for (const Layer *user : std::as_const(m_placed)) {
                if (user->sceneContent()->inventory().sampledItems().contains(pass->maskOutput()))
                    user->view()->update();
            }
        }
    }
}

} // namespace Shadows3D
