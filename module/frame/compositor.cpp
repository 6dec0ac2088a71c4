#include "frame/compositor.h"

#include "content/scenemarks.h"
#include "layers/maskeffect.h"

#include <QQmlContext>
#include <QQuickWindow>

namespace Shadows3D {
namespace {

// Skips the layers that QML has not completed, since each layer looks for its compositor on completion.
QList<Layer *> layersUnder(const Object3D *node)
{
    QList<Layer *> layers;
    if (Layer *own = node ? Layer::of(node) : nullptr; own && !own->lineage().nodes().isEmpty())
        layers.append(own);
    for (const Object3D *child : node ? node->childItems() : QList<Object3D *>())
        layers += layersUnder(child);
    return layers;
}

void relocate(const QList<Layer *> &layers)
{
    for (Layer *layer : QList<QPointer<Layer>>(layers.begin(), layers.end())) {
        if (layer)
            layer->locate();
    }
}

} // namespace

Compositor::Compositor(QQuickItem *parent) : QQuickItem(parent), m_state(new ViewState(this))
{
    connect(m_state, &ViewState::invalidated, this, &Compositor::invalidate);
    connect(m_state, &ViewState::resized, this, [this] { setSize(m_state->whole().size()); });
    connect(&m_state->repairs(), &ViewRepairs::polishNeeded, this, &Compositor::polish, Qt::QueuedConnection);
    connect(&m_layers, &LayerStack::invalidated, this, &Compositor::invalidate);
    connect(&m_layers, &LayerStack::sortedChanged, this, &Compositor::layerNodesChanged);
    connect(&m_sceneShadows, &SceneShadowList::invalidated, this, &Compositor::invalidate);
    connect(&m_sceneShadows, &SceneShadowList::emptied, this, &Compositor::leaveIfIdle, Qt::QueuedConnection);
    setSize(m_state->whole().size());
}

Compositor *Compositor::of(const QList<Object3D *> &lineage)
{
    const ViewState *state = viewStateOf(lineage);
    return state ? qobject_cast<Compositor *>(state->compositor()) : nullptr;
}

void Compositor::makeFor(QQuickItem *view, const QUrl &type)
{
    // The view's own context is used, so that Component.onDestruction runs while the view still exists.
    QQmlContext *context = qmlContext(view);
    if (!context || !context->isValid())
        return;
    QQmlComponent component(context->engine(), type);
    auto *compositor = qobject_cast<Compositor *>(component.beginCreate(context));
    if (!compositor)
        return;
    compositor->m_layers.disable();
    compositor->setParent(view);
    compositor->setView(view);
    compositor->setParentItem(view);
    component.completeCreate();
}

void Compositor::leaveIfIdle()
{
    if (m_layers.isEnabled() || m_closed || !m_sceneShadows.isEmpty())
        return;
    close();
    unmarkScene(m_scene, m_state);
    unmarkScene(m_import, m_state);
    deleteLater();
}

Compositor::~Compositor()
{
    m_sceneShadows.disconnect(this);
    emit aboutToBeDestroyed();
    unmarkScene(m_scene, m_state);
    unmarkScene(m_import, m_state);
    relocate(m_layers.members());
    disconnectAll(m_windowConnections);
    m_state->disconnect(this);
}

void Compositor::close()
{
    m_closed = true;
    m_state->repairs().close();
    destroyHiddenViews();
}

void Compositor::setView(QQuickItem *view)
{
    if (m_state->view() || !view)
        return;
    m_scene = readObject(view, "scene");
    m_state->setView(view);
    markScene(m_scene, m_state);
    connect(view, SIGNAL(importSceneChanged()), this, SLOT(followImport()));
    connect(view, SIGNAL(renderModeChanged()), &m_layers, SLOT(invalidate()));
    followImport();
    relocate(layersUnder(m_scene));
    emit viewChanged();
}

QVariantList Compositor::layerNodes() const
{
    QVariantList nodes;
    for (const Layer *layer : m_layers.sorted())
        nodes.append(QVariant::fromValue<QObject *>(layer->node()));
    return nodes;
}

void Compositor::writeLayerNodes(const QString &property)
{
    QQmlListProperty<QObject> list;
    std::array<void *, 1> arguments{&list};
    QMetaObject::metacall(this, QMetaObject::ReadProperty, metaObject()->indexOfProperty(qPrintable(property)),
                          arguments.data());
    if (!list.clear || !list.append)
        return;
    const QVariantList nodes = layerNodes();
    list.clear(&list);
    for (const QVariant &node : nodes)
        list.append(&list, node.value<QObject *>());
}

void Compositor::invalidate()
{
    if (m_layers.members().isEmpty() && !m_layers.isStale() && m_sceneShadows.isEmpty() && !m_crowds.isPainting())
        return;
    m_stale = true;
    polish();
}

void Compositor::componentComplete()
{
    QQuickItem::componentComplete();
    polish();
}

void Compositor::updatePolish()
{
    if (!isComponentComplete() || !m_incubation.isOver(this, m_state->clock()))
        return;
    if (std::exchange(m_hasNewWindow, false))
        renewHiddenViews();
    if (m_closed || !m_scene || !window())
        return;
    if (std::exchange(m_stale, false))
        prepareFrame();
    m_state->repairs().afterPolish(m_state->lights().visible());
}

// Hidden views and textures belong to one window, so a change of window destroys them.
void Compositor::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemSceneChange)
        return;
    disconnectAll(m_windowConnections);
    destroyHiddenViews();
    m_state->repairs().changeWindow(data.window);
    m_state->forgetDevice();
    if (!data.window)
        return;
    m_hasNewWindow = m_state->clock().frame() > 0;
    m_windowConnections = {
        connect(data.window, &QQuickWindow::sceneGraphInvalidated, this, &Compositor::renewHiddenViews,
                Qt::QueuedConnection),
        connect(data.window, &QWindow::screenChanged, this, &Compositor::followPixelRatio),
        connect(data.window, &QQuickWindow::afterAnimating, this, &Compositor::beforeSync),
        connect(data.window, &QQuickWindow::afterSynchronizing, this, &Compositor::afterSync, Qt::DirectConnection)};
    m_layers.invalidate();
}

void Compositor::followImport()
{
    auto *imported = readObject(view(), "importScene");
    if (imported == m_import)
        return;
    unmarkScene(std::exchange(m_import, imported), m_state);
    markScene(imported, m_state);
    relocate(m_layers.members() + layersUnder(imported));
    m_layers.invalidate();
    emit importChanged();
}

void Compositor::destroyHiddenViews()
{
    m_state->repairs().waitForRenderThread();
    m_layers.detachAll();
    m_sceneShadows.stop();
    m_crowds.clear();
    // No layer is left to request an area, so this empties the shared views.
    fitSharedViews();
    emit m_state->released();
    m_state->repairs().releasePools();
}

void Compositor::renewHiddenViews()
{
    // A scene that has left its window may hold a dangling pointer to that window, so renewal waits for the next one.
    if (m_closed || !m_scene || !window())
        return;
    destroyHiddenViews();
    m_state->repairs().renewScene();
    m_layers.invalidate();
}

// Qt 6.4 reports a new device pixel ratio only to items that draw, so the ratio is polled.
void Compositor::followPixelRatio()
{
    if (!hasShadows() || window()->effectiveDevicePixelRatio() == m_state->ratio())
        return;
    invalidate();
    resizeLayersUnder(this);
    for (Layer *layer : m_layers.placed()) {
        for (const MaskEffect *mask : layer->effects().masks()) {
            if (mask->output())
                resizeLayersUnder(mask->output());
        }
    }
}

void Compositor::noticeChanges()
{
    for (Layer *layer : m_layers.placed())
        layer->poll();
    m_sceneShadows.poll();
    m_crowds.poll();
    m_state->background()->poll();
    if (m_stale)
        updatePolish();
}

// Runs in every frame of the window, after the polish.
void Compositor::beforeSync()
{
    // Extensions are noticed through the view's texture, which with layer.enabled changes with every hidden view too.
    m_hasExtensions = hasShadows() && !readList(view(), "extensions").isEmpty()
        && !read<bool>(readObject<QObject>(view(), "layer"), "enabled");
    followPixelRatio();
    noticeChanges();
    m_state->repairs().beforeSync();
}

// Runs on the render thread, while the GUI thread waits.
void Compositor::afterSync()
{
    // Some windows reveal their graphics device only after a synchronization.
    const bool metDevice = !m_closed && hasShadows() && m_state->askDevice();
    if (m_state->clock().advance() || metDevice)
        QMetaObject::invokeMethod(
            this,
            [this, metDevice] {
                if (metDevice)
                    m_layers.invalidate();
                invalidate();
                polish();
            },
            Qt::QueuedConnection);
    if (m_closed || !isComponentComplete())
        return;
    m_state->repairs().afterSync();
    if (m_hasExtensions)
        m_state->listenToExtensions();
}

} // namespace Shadows3D
