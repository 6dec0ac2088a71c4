#pragma once

#include "compat/arrivals.h"
#include "content/viewstate.h"

Q_MOC_INCLUDE("layers/layer.h")

namespace Shadows3D {

class Layer;

// The layers of one view: which of them are drawn, and in what order.
class LayerStack : public QObject
{
    Q_OBJECT

public:
    static constexpr int maximumLayers = 256;
    static constexpr int maximumNesting = 16;

    explicit LayerStack(ViewState *state) : QObject(state), m_state(state) { }
    // The stack of the ShadowView that shows a node, given the node and its ancestors. Null in any other view.
    static LayerStack *of(const QList<Object3D *> &lineage);

    [[nodiscard]] ViewState &state() const { return *m_state; }
    // The stack of a plain View3D is disabled, and takes no layers.
    [[nodiscard]] bool isEnabled() const { return m_enabled; }
    void disable() { m_enabled = false; }

    // The active layers in the view's tree. Each removes itself before it is destroyed.
    [[nodiscard]] const QList<Layer *> &members() const { return m_members; }
    // The members that are in their hidden views: placed() in tree order, and sorted() bottom first.
    [[nodiscard]] const QList<Layer *> &placed() const { return m_placed; }
    [[nodiscard]] const QList<Layer *> &sorted() const { return m_sorted; }
    [[nodiscard]] bool isStale() const { return m_stale; }
    [[nodiscard]] Arrivals &arrivals() { return m_arrivals; }

    void add(Layer *layer);
    void remove(Layer *layer);
    // Removes a layer that is being detached from placed() and sorted().
    void forget(Layer *layer);
    Q_SLOT void invalidate();

    // Attaches the members that the view can draw, and detaches the rest.
    void attach();
    void detachAll();
    // Sorts by the depths that were last measured.
    void sort();

signals:
    void invalidated();
    void membersChanged();
    // A layer's node is about to leave the user's view.
    void aboutToMoveLayer();
    // May be emitted again for a layer that has stayed attached.
    void attached(Shadows3D::Layer *layer);
    void sortedChanged();

private:
    [[nodiscard]] static QList<Layer *> drawable(const QList<Layer *> &layers, const ViewState &state);
    void followRepeaters();

    ViewState *m_state; // the parent
    bool m_enabled = true;
    QList<Layer *> m_members;
    QList<Layer *> m_placed;
    QList<Layer *> m_sorted;
    QList<QMetaObject::Connection> m_modelConnections;
    Arrivals m_arrivals; // in the layers that have been switched off since the last frame
    bool m_stale = false;
};

} // namespace Shadows3D
