#pragma once

#include <QList>
#include <QObject>

Q_MOC_INCLUDE("compositor/layer.h")

class QQuickItem;

namespace Shadows3D {

class Layer;
class ViewState;

// The layers of one view: which of them are drawn, and in what order.
class LayerStack : public QObject
{
    Q_OBJECT

public:
    static constexpr int maximumLayers = 256;
    static constexpr int maximumNesting = 16;

    // The active layers in the view's tree. Each removes itself before it goes.
    [[nodiscard]] const QList<Layer *> &members() const { return m_members; }
    // Those of them that are in their hidden views: in tree order, and bottom first.
    [[nodiscard]] const QList<Layer *> &placed() const { return m_placed; }
    [[nodiscard]] const QList<Layer *> &sorted() const { return m_sorted; }
    [[nodiscard]] bool isStale() const { return m_stale; }

    void add(Layer *layer);
    void remove(Layer *layer);
    // Takes a layer that is being detached out of the stack.
    void forget(Layer *layer);
    Q_SLOT void invalidate();

    // Attaches the members that the view can draw, and detaches the rest.
    void attach(ViewState &state);
    void detachAll();
    // By the depths that were last measured.
    void sort();

signals:
    void invalidated();
    void membersChanged();
    // A layer's node is about to leave the user's view.
    void aboutToMoveLayer();
    // It may come again for a layer that has stayed attached.
    void attached(Shadows3D::Layer *layer);
    void sortedChanged();

private:
    [[nodiscard]] static QList<Layer *> drawable(const QList<Layer *> &layers, const ViewState &state);
    void followRepeaters();

    QList<Layer *> m_members;
    QList<Layer *> m_placed;
    QList<Layer *> m_sorted;
    QList<QMetaObject::Connection> m_modelConnections;
    bool m_stale = false;
};

} // namespace Shadows3D
