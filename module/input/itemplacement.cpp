#include "input/itemplacement.h"

#include "content/itembounds.h"
#include "core/box.h"
#include "core/objects.h"

#include <QCursor>

#include <algorithm>

namespace Shadows3D {
namespace {

bool followsPointer(const QQuickItem *item)
{
    const QObjectList &children = item->children();
    return item->acceptHoverEvents() || item->cursor().shape() != Qt::ArrowCursor
        || std::any_of(children.begin(), children.end(),
                       [](const QObject *child) { return child->inherits("QQuickHoverHandler"); });
}

// Whether the item or a descendant is at a point and passes `test`. `opaqueOnly` skips items at opacity 0.
bool hasItemAt(const QQuickItem *item, QPointF windowPosition, bool (*test)(const QQuickItem *), bool opaqueOnly)
{
    if (!item->isVisible() || (opaqueOnly && item->opacity() <= 0))
        return false;
    const bool inside = item->contains(item->mapFromScene(windowPosition));
    if (inside && test(item))
        return true;
    const QList<QQuickItem *> children = item->childItems();
    return (inside || !item->clip()) && std::any_of(children.begin(), children.end(), [&](const QQuickItem *child) {
               return hasItemAt(child, windowPosition, test, opaqueOnly);
           });
}

} // namespace

ItemPlacement::ItemPlacement(QQuickItem *itemRoot, QQuickItem *frame) : RootTransform(itemRoot, frame), m_frame(frame)
{
}

void ItemPlacement::place(const QMatrix4x4 &toTexels, const QRectF &area, float depth)
{
    const float w = (toTexels * QVector4D(QVector3D(area.center()), 1)).w();
    const QTransform flat = (toTexels / std::abs(w)).toTransform();
    const bool inFront = !projected({QVector3D(area.topLeft()), QVector3D(area.bottomRight())}, toTexels).isEmpty();
    const bool usable = !area.isEmpty() && inFront && std::isfinite(flat.determinant()) && flat.isInvertible();
    m_area = usable ? area : QRectF();
    m_toTexels = usable ? flat : QTransform::fromTranslate(-1e6, -1e6);
    m_depth = depth;
    followFrame();
}

void ItemPlacement::followFrame()
{
    if (assign(m_announced, toWindow()))
        update();
}

bool ItemPlacement::reaches(QPointF windowPosition) const
{
    return itemRoot() && m_area.contains(itemRoot()->mapFromScene(windowPosition));
}

bool ItemPlacement::covers(QPointF windowPosition) const
{
    return reaches(windowPosition) && hasItemAt(itemRoot(), windowPosition, draws, true);
}

bool ItemPlacement::takesHover(QPointF windowPosition) const
{
    return covers(windowPosition)
        || (reaches(windowPosition) && hasItemAt(itemRoot(), windowPosition, followsPointer, false));
}

bool ItemPlacement::takesDrops(QPointF windowPosition) const
{
    const auto isDropArea = [](const QQuickItem *item) { return item->flags().testFlag(QQuickItem::ItemAcceptsDrops); };
    return reaches(windowPosition) && hasItemAt(itemRoot(), windowPosition, isDropArea, false);
}

QTransform ItemPlacement::toWindow() const
{
    return m_toTexels * m_frame->itemTransform(nullptr, nullptr);
}

} // namespace Shadows3D
