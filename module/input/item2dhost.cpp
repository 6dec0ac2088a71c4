#include "input/item2dhost.h"

#include "compat/item2d.h"
#include "core/box.h"
#include "core/objects.h"

#include <algorithm>

namespace Shadows3D {
namespace {

bool isClear(const QQuickItem *item)
{
    return !item->flags().testFlag(QQuickItem::ItemHasContents)
        || (item->inherits("QQuickRectangle") && read<QColor>(item, "color").alpha() == 0);
}

bool drawsAt(const QQuickItem *item, QPointF windowPosition)
{
    if (!item->isVisible() || item->opacity() <= 0)
        return false;
    const bool inside = item->contains(item->mapFromScene(windowPosition));
    if (inside && !isClear(item))
        return true;
    const QList<QQuickItem *> children = item->childItems();
    return (inside || !item->clip())
        && std::any_of(children.begin(), children.end(), [&](auto *child) { return drawsAt(child, windowPosition); });
}

} // namespace

class Item2DHost::Perspective : public QQuickTransform
{
public:
    using QQuickTransform::QQuickTransform;

    void set(const QMatrix4x4 &matrix)
    {
        if (std::exchange(m_matrix, matrix) != matrix)
            update();
    }
    void applyTo(QMatrix4x4 *matrix) const override { *matrix *= m_matrix; }

private:
    QMatrix4x4 m_matrix;
};

Item2DHost::Item2DHost(QQuickItem *itemRoot, QQuickItem *parent, QQuickItem *view)
    : QQuickItem(parent), m_itemRoot(itemRoot), m_engine(qmlEngine(view)), m_rest(restingPlaceOf(itemRoot, view)),
      m_perspective(new Perspective(this))
{
    m_perspective->appendToItem(this);
    moveItemRoot(itemRoot, this, m_engine);
}

Item2DHost::~Item2DHost()
{
    if (m_itemRoot && m_engine && m_itemRoot->parentItem() == this)
        moveItemRoot(m_itemRoot, m_rest, m_engine);
}

void Item2DHost::place(const QMatrix4x4 &toTexels, const QRectF &area)
{
    const float w = (toTexels * QVector4D(QVector3D(area.center()), 1)).w();
    const QTransform flat = (toTexels / std::abs(w)).toTransform();
    const bool inFront = !projected({QVector3D(area.topLeft()), QVector3D(area.bottomRight())}, toTexels).isEmpty();
    const bool usable = !area.isEmpty() && inFront && std::isfinite(flat.determinant()) && flat.isInvertible();
    m_area = usable ? area : QRectF();
    m_perspective->set(usable ? flat : QTransform::fromTranslate(-1e6, -1e6));
}

bool Item2DHost::reaches(QPointF windowPosition) const
{
    return m_itemRoot && m_area.contains(mapFromScene(windowPosition));
}

bool Item2DHost::covers(QPointF windowPosition) const
{
    return reaches(windowPosition) && drawsAt(m_itemRoot, windowPosition);
}

} // namespace Shadows3D
