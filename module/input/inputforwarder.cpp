#include "input/inputforwarder.h"

#include "compat/item2d.h"
#include "compat/pressmapping.h"
#include "input/inputblocker.h"
#include "input/picker.h"
#include "input/receivers.h"
#include "layers/layer.h"

#include <QCursor>
#include <QGuiApplication>
#include <QQuickWindow>

#include <algorithm>

namespace Shadows3D {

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

static void postLeave(QQuickItem *itemRoot)
{
    QCoreApplication::postEvent(deliveryAgentOf(itemRoot), new QEvent(QEvent::Leave));
}

InputForwarder::InputForwarder(Layer *layer) : m_layer(layer)
{
    setParent(layer);
    setParentItem(layer->item());
    setAcceptHoverEvents(true);
    new PressReceiver(this);
    new DragReceiver(this);
    new PressMapping(layer->view(), this);
    new InputBlocker(layer->stack(), layer, layer->view(), this);
    connect(layer->compositor()->window(), &QQuickWindow::afterAnimating, this, &InputForwarder::followView);
}

InputForwarder::~InputForwarder()
{
    // The items' handlers must not run while the layer is being taken apart.
    for (const ItemPlacement *placement : std::as_const(m_hovered)) {
        if (placement && placement->itemRoot())
            postLeave(placement->itemRoot());
    }
    // The placements map through this item, so they must be destroyed first.
    qDeleteAll(m_placements);
}

void InputForwarder::placeItems()
{
    const CameraState &camera = m_layer->state().camera();
    const SceneContent *content = m_layer->content();
    setSize(camera.size);
    // Even a disabled view would keep hover from the items below it. The setter redraws the view, hence the check.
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

bool InputForwarder::mayCover(QPointF texel) const
{
    return m_layer->isContentShown() && m_layer->bounds().contains(texel) && boundingRect().contains(texel);
}

bool InputForwarder::covers(QPointF texel) const
{
    if (!mayCover(texel))
        return false;
    const QPointF position = mapToScene(texel);
    return std::any_of(m_placements.begin(), m_placements.end(), [&](auto *each) { return each->covers(position); })
        || Picker::hitsModel(m_layer, texel);
}

bool InputForwarder::contains(const QPointF &texel) const
{
    const auto takesHover = [position = mapToScene(texel)](auto *each) { return each->takesHover(position); };
    return (boundingRect().contains(texel) && std::any_of(m_placements.begin(), m_placements.end(), takesHover))
        || (mayCover(texel) && Picker::hitsModel(m_layer, texel));
}

bool InputForwarder::event(QEvent *event)
{
    if (event->type() < QEvent::HoverEnter || event->type() > QEvent::HoverMove)
        return QQuickItem::event(event);
    deliverHover(static_cast<QHoverEvent *>(event));
    // The event is ignored so that the items around the view are hovered too.
    event->ignore();
    return true;
}

InputForwarder::Placements InputForwarder::placementsAt(QPointF windowPosition) const
{
    Placements found;
    for (ItemPlacement *placement : m_placements) {
        if (placement->reaches(windowPosition))
            found.append(placement);
        if (placement->covers(windowPosition))
            break;
    }
    const QPointF texel = mapFromScene(windowPosition);
    if (!found.isEmpty() && (!boundingRect().contains(texel) || isCoveredAbove(m_layer->stack(), m_layer, texel)))
        found.clear();
    return found;
}

void InputForwarder::deliverHover(QHoverEvent *event)
{
    // An item's handler may destroy the layer, and this forwarder with it.
    const QPointer<InputForwarder> alive(this);
    const Placements hovered =
        event->type() == QEvent::HoverLeave ? Placements() : placementsAt(event->scenePosition());
    for (const QPointer<ItemPlacement> &earlier : std::exchange(m_hovered, hovered)) {
        if (earlier && !hovered.contains(earlier))
            earlier->endHover();
    }
    // Each item root sets the window's cursor, so the nearest root gets the event last.
    for (auto placement = hovered.crbegin(); placement != hovered.crend(); ++placement) {
        if (*placement)
            (*placement)->sendHover(event);
    }
    if (!alive || !window())
        return;
    // The window looks for a cursor among its own items with each move, and would otherwise go back to the arrow.
    if (hovered.isEmpty() || window()->cursor().shape() == Qt::ArrowCursor)
        unsetCursor();
    else
        setCursor(window()->cursor());
}

} // namespace Shadows3D
