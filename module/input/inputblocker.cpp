#include "input/inputblocker.h"

#include "compat/item2d.h"
#include "input/inputforwarder.h"

#include <algorithm>

namespace Shadows3D {

bool isCoveredAbove(const LayerStack *layers, const Layer *layer, QPointF texel)
{
    const QList<Layer *> &stack = layers->sorted();
    return std::any_of(stack.rbegin(), std::find(stack.rbegin(), stack.rend(), layer), [&](const Layer *above) {
        const InputForwarder *forwarder = InputForwarder::of(above);
        return forwarder && forwarder->covers(texel);
    });
}

InputBlocker::InputBlocker(const LayerStack *layers, Layer *layer, QQuickItem *view, QObject *parent)
    : QObject(parent), m_layers(layers), m_layer(layer)
{
    view->installEventFilter(this);
}

bool InputBlocker::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!event->isPointerEvent())
        return false;
    const QList<QEventPoint> &points = static_cast<QPointerEvent *>(event)->points();
    const auto isCovered = [&](const QEventPoint &point) {
        return isCoveredAbove(m_layers, m_layer, m_layers->state().compositor()->mapFromScene(point.scenePosition()));
    };
    if (points.isEmpty() || !std::all_of(points.begin(), points.end(), isCovered))
        return false;

    if (event->type() == QEvent::HoverMove) {
        QEvent leave(QEvent::Leave);
        for (const QQuickItem *itemRoot :
             (m_layer ? m_layer->content() : m_layers->state().background())->itemRoots()) {
            if (QObject *agent = deliveryAgentOf(itemRoot))
                agent->event(&leave);
        }
    }
    event->ignore();
    return true;
}

} // namespace Shadows3D
