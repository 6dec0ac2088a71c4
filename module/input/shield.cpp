#include "shield.h"

#include "layer.h"
#include "sheethost.h"

#include <algorithm>

namespace Shadows3D {

bool isCoveredAbove(const Stage *stage, const Layer *layer, QPointF texel)
{
    const QList<Layer *> &stack = stage->stack();
    return std::any_of(stack.rbegin(), std::find(stack.rbegin(), stack.rend(), layer),
                       [&](const Layer *above) { return above->gate() && above->gate()->contains(texel); });
}

Shield::Shield(Stage *stage, Layer *layer, QQuickItem *view, QObject *parent)
    : QObject(parent), m_stage(stage), m_layer(layer)
{
    view->installEventFilter(this);
}

bool Shield::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!event->isPointerEvent())
        return false;
    const QList<QEventPoint> &points = static_cast<QPointerEvent *>(event)->points();
    const auto isCovered = [&](const QEventPoint &point) {
        return isCoveredAbove(m_stage, m_layer, m_stage->mapFromScene(point.scenePosition()));
    };
    if (points.isEmpty() || !std::all_of(points.begin(), points.end(), isCovered))
        return false;

    if (event->type() == QEvent::HoverMove) {
        QEvent leave(QEvent::Leave);
        for (const QQuickItem *sheet : (m_layer ? m_layer->scenery() : m_stage->background())->sheets()) {
            if (QObject *agent = deliveryAgentOf(sheet))
                agent->event(&leave);
        }
    }
    event->ignore();
    return true;
}

} // namespace Shadows3D
