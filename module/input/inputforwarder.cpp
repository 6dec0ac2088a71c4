#include "input/inputforwarder.h"

#include "compat/item2d.h"
#include "compositor/layer.h"
#include "input/inputblocker.h"
#include "input/itemplacement.h"
#include "input/picker.h"

#include <QCursor>
#include <QGuiApplication>
#include <QQuickWindow>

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

// Sends `event` to each agent that the pointer was over, and is over no more.
void leave(const QList<QPointer<QObject>> &earlier, const QList<QPointer<QObject>> &present, QEvent &&event)
{
    for (const QPointer<QObject> &agent : earlier) {
        if (agent && !present.contains(agent))
            agent->event(&event);
    }
}

} // namespace

// Takes the presses, touches, wheel turns and drags for the forwarder. A delivery agent expects their positions in the
// window, and an event cannot be changed: so those are this item's own coordinates.
class InputForwarder::Receiver : public QQuickItem
{
public:
    explicit Receiver(InputForwarder *forwarder) : QQuickItem(forwarder), m_forwarder(forwarder)
    {
        new WindowCoordinates(this);
        // From 6.11, Qt passes over an item by its bounds before it asks contains(). These hold any window.
        setSize({1e6, 1e6});
        setAcceptedMouseButtons(Qt::AllButtons);
        setAcceptTouchEvents(true);
        setFlag(ItemAcceptsDrops);
    }

    [[nodiscard]] bool contains(const QPointF &point) const override { return !m_forwarder->agentsAt(point).isEmpty(); }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() >= QEvent::DragEnter && event->type() <= QEvent::Drop) {
            deliverDrag(event);
            return true;
        }
        if (!event->isPointerEvent())
            return QQuickItem::event(event);
        const QPointer<Receiver> alive(this);
        const bool taken = m_forwarder->deliver(static_cast<QPointerEvent *>(event));
        event->setAccepted(taken && alive);
        return true;
    }

private:
    // Qt looks for DropAreas among the window's own items only.
    void deliverDrag(QEvent *event)
    {
        const bool leaves = event->type() == QEvent::DragLeave;
        const Agents agents = leaves ? Agents() : m_forwarder->agentsAt(static_cast<QDropEvent *>(event)->position());
        const Agents earlier = std::exchange(m_dragged, event->type() == QEvent::Drop ? Agents() : agents);
        leave(earlier, agents, QDragLeaveEvent());
        event->setAccepted(std::any_of(agents.begin(), agents.end(), [&](QObject *agent) {
            return agent && agent->event(event) && event->isAccepted();
        }));
    }

    InputForwarder *m_forwarder;
    Agents m_dragged;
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
    setAcceptHoverEvents(true);
    new Receiver(this);
    new InputBlocker(layer->compositor(), layer, layer->view(), this);
    connect(layer->compositor()->window(), &QQuickWindow::afterAnimating, this, &InputForwarder::followView);
}

InputForwarder::~InputForwarder()
{
    qDeleteAll(m_placements);
    // The items' handlers must not run while the layer is being taken apart.
    for (QObject *agent : std::as_const(m_hovered)) {
        if (agent)
            QCoreApplication::postEvent(agent, new QEvent(QEvent::Leave));
    }
}

void InputForwarder::placeItems()
{
    const CameraState &camera = m_layer->compositor()->viewState()->camera();
    const SceneContent *content = m_layer->content();
    setSize(camera.size);
    // Even a disabled item would keep hover from those below it. Setting this draws the view again.
    if (m_layer->view()->acceptHoverEvents() != m_layer->takesInput())
        m_layer->view()->setAcceptHoverEvents(m_layer->takesInput());
    QList<ItemPlacement *> earlier = std::exchange(m_placements, {});
    for (QQuickItem *itemRoot : m_layer->takesInput() ? QList<QQuickItem *>() : content->itemRoots()) {
        const auto found = std::find_if(earlier.cbegin(), earlier.cend(),
                                        [&](const ItemPlacement *each) { return each->itemRoot() == itemRoot; });
        if (found == earlier.cend() && m_layer->hasNewItemRoots())
            continue;
        auto *placement =
            found == earlier.cend() ? new ItemPlacement(itemRoot, this) : earlier.takeAt(found - earlier.cbegin());
        const QMatrix4x4 toScene = content->itemTransform(itemRoot);
        placement->place(camera.toTexels * toScene, m_layer->isContentShown() ? content->itemArea(itemRoot) : QRectF(),
                         camera.depthOf(toScene.column(3).toVector3D()));
        m_placements.prepend(placement);
    }
    qDeleteAll(earlier);
    std::stable_sort(m_placements.begin(), m_placements.end(),
                     [](auto *a, auto *b) { return a->depth() < b->depth(); });
}

void InputForwarder::followView()
{
    for (ItemPlacement *placement : std::as_const(m_placements))
        placement->followFrame();
}

bool InputForwarder::covers(QPointF texel) const
{
    if (!m_layer->isContentShown() || !m_layer->bounds().contains(texel) || !boundingRect().contains(texel))
        return false;
    const QPointF position = mapToScene(texel);
    return std::any_of(m_placements.begin(), m_placements.end(), [&](auto *each) { return each->covers(position); })
        || Picker::hitsModel(m_layer, texel);
}

bool InputForwarder::contains(const QPointF &texel) const
{
    const auto takesHover = [position = mapToScene(texel)](auto *each) { return each->takesHover(position); };
    return (boundingRect().contains(texel) && std::any_of(m_placements.begin(), m_placements.end(), takesHover))
        || covers(texel);
}

bool InputForwarder::event(QEvent *event)
{
    if (event->type() < QEvent::HoverEnter || event->type() > QEvent::HoverMove)
        return QQuickItem::event(event);
    deliverHover(static_cast<QHoverEvent *>(event));
    // The items around the view are hovered too.
    event->ignore();
    return true;
}

InputForwarder::Agents InputForwarder::agentsAt(QPointF windowPosition) const
{
    Agents agents;
    for (const ItemPlacement *placement : m_placements) {
        if (placement->reaches(windowPosition))
            agents.append(deliveryAgentOf(placement->itemRoot()));
        if (placement->covers(windowPosition))
            break;
    }
    const QPointF texel = mapFromScene(windowPosition);
    if (!agents.isEmpty() && (!boundingRect().contains(texel) || isCoveredAbove(m_layer->compositor(), m_layer, texel)))
        agents.clear();
    return agents;
}

bool InputForwarder::deliver(QPointerEvent *event)
{
    // A handler may destroy the layer, and this forwarder with it.
    Agents agents;
    for (const QEventPoint &point : event->points()) {
        for (const QPointer<QObject> &agent : agentsAt(point.scenePosition())) {
            if (!agents.contains(agent))
                agents.append(agent);
        }
    }
    return std::any_of(agents.begin(), agents.end(),
                       [&](QObject *agent) { return agent && agent->event(event) && isTaken(event); });
}

void InputForwarder::deliverHover(QHoverEvent *event)
{
    const QPointer<InputForwarder> alive(this);
    const Agents agents = event->type() == QEvent::HoverLeave ? Agents() : agentsAt(event->scenePosition());
    leave(std::exchange(m_hovered, agents), agents, QEvent(QEvent::Leave));
    // Each agent sets the window's cursor, so the nearest comes last.
    for (auto agent = agents.crbegin(); agent != agents.crend(); ++agent) {
        if (*agent)
            (*agent)->event(event);
    }
    if (!alive || !window())
        return;
    // The window looks for a cursor among its own items with each move, and would otherwise go back to the arrow.
    if (agents.isEmpty() || window()->cursor().shape() == Qt::ArrowCursor)
        unsetCursor();
    else
        setCursor(window()->cursor());
}

} // namespace Shadows3D
