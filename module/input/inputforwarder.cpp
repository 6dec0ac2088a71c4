#include "input/inputforwarder.h"

#include "compat/item2d.h"
#include "compositor/layer.h"
#include "input/inputblocker.h"
#include "input/item2dhost.h"
#include "input/picker.h"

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

// The window sends no presses to an item root's items, so this item passes them on. A delivery agent expects positions
// in the window, and an event cannot be changed: so those are this item's own coordinates.
class InputForwarder::Receiver : public QQuickItem
{
public:
    explicit Receiver(InputForwarder *forwarder) : QQuickItem(forwarder), m_forwarder(forwarder)
    {
        new WindowCoordinates(this);
        setAcceptedMouseButtons(Qt::AllButtons);
        setAcceptTouchEvents(true);
    }

    [[nodiscard]] bool contains(const QPointF &point) const override { return !m_forwarder->hostsAt(point).isEmpty(); }

protected:
    bool event(QEvent *event) override
    {
        if (!event->isPointerEvent())
            return QQuickItem::event(event);
        const QPointer<Receiver> alive(this);
        const bool taken = m_forwarder->deliver(static_cast<QPointerEvent *>(event));
        event->setAccepted(taken && alive);
        return true;
    }

private:
    InputForwarder *m_forwarder;
};

void InputForwarder::addTo(Layer *layer)
{
    if (of(layer))
        return;
    auto *forwarder = new InputForwarder(layer);
    connect(layer, &Layer::cropped, forwarder, &InputForwarder::placeItems);
    connect(layer, &Layer::aboutToDetach, forwarder, [forwarder] { delete forwarder; });
}

InputForwarder *InputForwarder::of(const Layer *layer)
{
    return layer->findChild<InputForwarder *>(QString(), Qt::FindDirectChildrenOnly);
}

InputForwarder::InputForwarder(Layer *layer) : m_layer(layer)
{
    setParent(layer);
    setParentItem(layer->item());
    setOpacity(0);
    setAcceptHoverEvents(true);
    new Receiver(this);
    new InputBlocker(layer->compositor(), layer, layer->view(), this);
}

InputForwarder::~InputForwarder()
{
    qDeleteAll(m_hosts);
}

void InputForwarder::placeItems()
{
    const CameraState &camera = m_layer->compositor()->viewState()->camera();
    const SceneContent *content = m_layer->content();
    setSize(camera.size);
    // Even a disabled item would keep hover from those below it. Setting this draws the view again.
    if (m_layer->view()->acceptHoverEvents() != m_layer->takesInput())
        m_layer->view()->setAcceptHoverEvents(m_layer->takesInput());
    QList<Item2DHost *> earlier = std::exchange(m_hosts, {});
    for (QQuickItem *itemRoot : m_layer->takesInput() ? QList<QQuickItem *>() : content->itemRoots()) {
        auto *host = qobject_cast<Item2DHost *>(itemRoot->parentItem());
        if (!earlier.removeOne(host)) {
            if (m_layer->hasNewItemRoots())
                continue;
            host = new Item2DHost(itemRoot, this, m_layer->compositor());
        }
        const QMatrix4x4 toScene = content->itemTransform(itemRoot);
        const QRectF area = m_layer->isContentShown() ? content->itemArea(itemRoot) : QRectF();
        host->place(camera.toTexels * toScene, area);
        host->setZ(-camera.depthOf(toScene.column(3).toVector3D()));
        m_hosts.prepend(host);
    }
    qDeleteAll(earlier);
    std::stable_sort(m_hosts.begin(), m_hosts.end(), [](auto *a, auto *b) { return a->z() > b->z(); });
}

bool InputForwarder::contains(const QPointF &texel) const
{
    if (!m_layer->isContentShown() || !m_layer->bounds().contains(texel) || !boundingRect().contains(texel))
        return false;
    const QPointF position = mapToScene(texel);
    return std::any_of(m_hosts.begin(), m_hosts.end(), [&](auto *host) { return host->covers(position); })
        || Picker::hitsModel(m_layer, texel);
}

QList<Item2DHost *> InputForwarder::hostsAt(QPointF windowPosition) const
{
    QList<Item2DHost *> hosts;
    for (Item2DHost *host : m_hosts) {
        if (host->reaches(windowPosition))
            hosts.append(host);
        if (host->covers(windowPosition))
            break;
    }
    const QPointF texel = mapFromScene(windowPosition);
    if (!hosts.isEmpty() && (!boundingRect().contains(texel) || isCoveredAbove(m_layer->compositor(), m_layer, texel)))
        hosts.clear();
    return hosts;
}

bool InputForwarder::deliver(QPointerEvent *event)
{
    // A handler may destroy the layer, and this forwarder with it.
    QList<QPointer<QObject>> agents;
    for (const QEventPoint &point : event->points()) {
        for (const Item2DHost *host : hostsAt(point.scenePosition())) {
            if (QObject *agent = deliveryAgentOf(host->itemRoot()); !agents.contains(agent))
                agents.append(agent);
        }
    }
    return std::any_of(agents.begin(), agents.end(),
                       [&](QObject *agent) { return agent && agent->event(event) && isTaken(event); });
}

} // namespace Shadows3D
