#include "gate.h"

#include "layer.h"
#include "picker.h"
#include "sheethost.h"
#include "shield.h"

#include <algorithm>

namespace Shadows3D {
namespace {

// Gives an item the window's coordinates, wherever its parent is.
class WindowCoordinates : public QQuickTransform
{
public:
    explicit WindowCoordinates(QQuickItem *item) : QQuickTransform(item), m_item(item) { appendToItem(item); }

    void applyTo(QMatrix4x4 *matrix) const override
    {
        if (const QQuickItem *parent = m_item->parentItem())
            *matrix *= parent->itemTransform(nullptr, nullptr).inverted();
    }

private:
    QQuickItem *m_item;
};

bool isTaken(const QPointerEvent *event)
{
    if (event->type() == QEvent::Wheel || event->type() == QEvent::NativeGesture)
        return event->isAccepted();
    return std::all_of(event->points().begin(), event->points().end(),
                       [&](const QEventPoint &point) { return event->exclusiveGrabber(point); });
}

} // namespace

// The window sends no presses to a sheet's items, so this item passes them on. A delivery agent expects positions in
// the window, and an event cannot be changed: so those are this item's own coordinates.
class Gate::Receiver : public QQuickItem
{
public:
    explicit Receiver(Gate *gate) : QQuickItem(gate), m_gate(gate)
    {
        new WindowCoordinates(this);
        setAcceptedMouseButtons(Qt::AllButtons);
        setAcceptTouchEvents(true);
    }

    [[nodiscard]] bool contains(const QPointF &point) const override { return !m_gate->hostsAt(point).isEmpty(); }

protected:
    bool event(QEvent *event) override
    {
        if (!event->isPointerEvent())
            return QQuickItem::event(event);
        const QPointer<Receiver> alive(this);
        const bool taken = m_gate->deliver(static_cast<QPointerEvent *>(event));
        event->setAccepted(taken && alive);
        return true;
    }

private:
    Gate *m_gate;
};

Gate::Gate(Layer *layer, QQuickItem *picture) : m_layer(layer)
{
    setParentItem(picture);
    setOpacity(0);
    setAcceptHoverEvents(true);
    new Receiver(this);
    new Shield(layer->stage(), layer, layer->view(), this);
}

Gate::~Gate()
{
    qDeleteAll(m_hosts);
}

void Gate::follow()
{
    const Lens &lens = m_layer->stage()->lens();
    const Scenery *scenery = m_layer->scenery();
    setSize(lens.size);
    // Even a disabled item would keep hover from those below it. Setting this draws the view again.
    if (m_layer->view()->acceptHoverEvents() != m_layer->takesInput())
        m_layer->view()->setAcceptHoverEvents(m_layer->takesInput());
    QList<SheetHost *> earlier = std::exchange(m_hosts, {});
    for (QQuickItem *sheet : m_layer->takesInput() ? QList<QQuickItem *>() : scenery->sheets()) {
        auto *host = qobject_cast<SheetHost *>(sheet->parentItem());
        if (!earlier.removeOne(host)) {
            if (m_layer->hasNewSheets())
                continue;
            host = new SheetHost(sheet, this, m_layer->stage());
        }
        const QMatrix4x4 toScene = scenery->sheetTransform(sheet);
        const QRectF area = m_layer->isContentShown() ? scenery->sheetArea(sheet) : QRectF();
        host->place(lens.toTexels * toScene, area);
        host->setZ(-lens.depthOf(toScene.column(3).toVector3D()));
        m_hosts.prepend(host);
    }
    qDeleteAll(earlier);
    std::stable_sort(m_hosts.begin(), m_hosts.end(), [](auto *a, auto *b) { return a->z() > b->z(); });
}

bool Gate::contains(const QPointF &texel) const
{
    if (!m_layer->isContentShown() || !m_layer->bounds().contains(texel) || !boundingRect().contains(texel))
        return false;
    const QPointF position = mapToScene(texel);
    return std::any_of(m_hosts.begin(), m_hosts.end(), [&](auto *host) { return host->covers(position); })
        || Picker::hitsModel(m_layer, texel);
}

QList<SheetHost *> Gate::hostsAt(QPointF windowPosition) const
{
    QList<SheetHost *> hosts;
    for (SheetHost *host : m_hosts) {
        if (host->reaches(windowPosition))
            hosts.append(host);
        if (host->covers(windowPosition))
            break;
    }
    const QPointF texel = mapFromScene(windowPosition);
    if (!hosts.isEmpty() && (!boundingRect().contains(texel) || isCoveredAbove(m_layer->stage(), m_layer, texel)))
        hosts.clear();
    return hosts;
}

bool Gate::deliver(QPointerEvent *event)
{
    // A handler may destroy the layer, and this gate with it.
    QList<QPointer<QObject>> agents;
    for (const QEventPoint &point : event->points()) {
        for (const SheetHost *host : hostsAt(point.scenePosition())) {
            if (QObject *agent = deliveryAgentOf(host->sheet()); !agents.contains(agent))
                agents.append(agent);
        }
    }
    return std::any_of(agents.begin(), agents.end(),
                       [&](QObject *agent) { return agent && agent->event(event) && isTaken(event); });
}

} // namespace Shadows3D
