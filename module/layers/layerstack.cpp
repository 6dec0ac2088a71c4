#include "layers/layerstack.h"

#include "content/scenemarks.h"
#include "content/views.h"
#include "core/report.h"
#include "layers/layer.h"
#include "layers/stacking.h"

#include <QAbstractItemModel>

namespace Shadows3D {

LayerStack *LayerStack::of(const QList<Object3D *> &lineage)
{
    const ViewState *state = viewStateOf(lineage);
    LayerStack *stack = state ? state->findChild<LayerStack *>(QString(), Qt::FindDirectChildrenOnly) : nullptr;
    return stack && stack->m_enabled ? stack : nullptr;
}

void LayerStack::add(Layer *layer)
{
    m_members.append(layer);
    invalidate();
    emit membersChanged();
}

void LayerStack::remove(Layer *layer)
{
    m_members.removeOne(layer);
    invalidate();
    emit membersChanged();
}

void LayerStack::forget(Layer *layer)
{
    m_placed.removeOne(layer);
    if (!m_sorted.removeOne(layer))
        return;
    for (Layer *other : QList(m_sorted))
        other->effects().forget(layer);
    emit sortedChanged();
}

void LayerStack::invalidate()
{
    m_stale = true;
    emit invalidated();
}

void LayerStack::attach()
{
    if (m_arrivals.settle())
        m_state->viewCamera().guard().followScene();
    QList<Layer *> loaded = m_members;
    m_stale = loaded.removeIf([&](Layer *layer) { return !layer->isLoaded(m_state->clock()); }) > 0;
    const QList<Layer *> wanted = drawable(loaded, *m_state);
    for (Layer *layer : QList(m_members)) {
        if (!wanted.contains(layer))
            layer->detach();
    }
    m_placed.clear();
    for (Layer *layer : wanted) {
        if (!layer->isPlaced())
            emit aboutToMoveLayer();
        layer->attach(holdersOf(layer, m_placed).value(0));
        if (layer->isPlaced()) {
            m_placed.append(layer);
            emit attached(layer);
        }
    }
    followRepeaters();
}

void LayerStack::detachAll()
{
    for (Layer *layer : QList(m_members))
        layer->detach();
}

void LayerStack::sort()
{
    if (assign(m_sorted, stacked(m_placed)))
        emit sortedChanged();
}

QList<Layer *> LayerStack::drawable(const QList<Layer *> &layers, const ViewState &state)
{
    QQuickItem *view = state.view();
    if (layers.isEmpty() || !draws3D(view) || !state.canDraw(Device::ModernShaders))
        return {};
    if (read<int>(view, "renderMode") != 0) {
        Report::warn(view, QStringLiteral("renderMode"),
                     tr("Its layers draw as plain Nodes, with no shadows. Set renderMode to View3D.Offscreen."));
        return {};
    }
    QList<Layer *> kept;
    for (Layer *layer : inTreeOrder(layers)) {
        if (kept.size() == maximumLayers) {
            Report::warn(view, QStringLiteral("layers"),
                         tr("Only its first %1 layers have shadows; the others draw as plain Nodes. Put more content "
                            "in fewer layers.")
                             .arg(maximumLayers));
        } else if (holdersOf(layer, kept).size() == maximumNesting) {
            Report::warn(view, QStringLiteral("nesting"),
                         tr("Layers nested more than %1 deep draw as plain Nodes, with no shadows. Nest them less.")
                             .arg(maximumNesting));
        } else {
            kept.append(layer);
        }
    }
    return kept;
}

// A Repeater3D emits no signal when its rows move, so its model is watched.
void LayerStack::followRepeaters()
{
    disconnectAll(m_modelConnections);
    QSet<const QAbstractItemModel *> models;
    for (const Layer *layer : std::as_const(m_placed)) {
        for (const Object3D *node : layer->lineage().nodes())
            models.insert(node->inherits("QQuick3DRepeater") ? readObject<QAbstractItemModel>(node, "model") : nullptr);
    }
    models.remove(nullptr);
    for (const QAbstractItemModel *model : std::as_const(models)) {
        m_modelConnections << connect(model, &QAbstractItemModel::rowsMoved, this, &LayerStack::invalidate)
                           << connect(model, &QAbstractItemModel::layoutChanged, this, &LayerStack::invalidate);
    }
}

} // namespace Shadows3D
