#include "sheethost.h"

#include "box.h"
#include "objects.h"

#include <QQmlComponent>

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

// An item counts the reasons it has to be in its window. A new parent in the same window adds none, but takes one
// away when it lets go, which would be Qt Quick 3D's. A ShaderEffectSource that is in no window itself adds one for
// good.
void holdWindow(QQuickItem *item, QQmlEngine *engine)
{
    QQmlComponent component(engine);
    component.setData("import QtQuick; ShaderEffectSource {}", {});
    const std::unique_ptr<QObject> source(component.create());
    writeObject(source.get(), "sourceItem", item);
}

// On Qt 6.10 an item whose parent is taken away counts as hidden. One that never had a parent does not.
QQuickItem *restingPlaceOf(QQuickItem *sheet)
{
    const QString name = QStringLiteral("Shadows3D resting place");
    auto *place = sheet->findChild<QQuickItem *>(name, Qt::FindDirectChildrenOnly);
    if (!place) {
        place = new QQuickItem;
        place->setObjectName(name);
        place->setParent(sheet);
    }
    return place;
}

} // namespace

QObject *deliveryAgentOf(const QQuickItem *sheet)
{
    const QObjectList &children = sheet->children();
    const auto found = std::find_if(children.begin(), children.end(),
                                    [](const QObject *child) { return child->inherits("QQuickDeliveryAgent"); });
    return found == children.end() ? nullptr : *found;
}

class SheetHost::Perspective : public QQuickTransform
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

SheetHost::SheetHost(QQuickItem *sheet, QQuickItem *parent, QQmlEngine *engine)
    : QQuickItem(parent), m_sheet(sheet), m_perspective(new Perspective(this))
{
    m_perspective->appendToItem(this);
    if (sheet->window())
        holdWindow(sheet, engine);
    sheet->setParentItem(this);
}

SheetHost::~SheetHost()
{
    if (m_sheet && m_sheet->parentItem() == this)
        m_sheet->setParentItem(restingPlaceOf(m_sheet));
}

void SheetHost::place(const QMatrix4x4 &toTexels, const QRectF &area)
{
    const float w = (toTexels * QVector4D(QVector3D(area.center()), 1)).w();
    const QTransform flat = (toTexels / std::abs(w)).toTransform();
    const bool inFront = !projected({QVector3D(area.topLeft()), QVector3D(area.bottomRight())}, toTexels).isEmpty();
    const bool usable = !area.isEmpty() && inFront && std::isfinite(flat.determinant()) && flat.isInvertible();
    m_area = usable ? area : QRectF();
    m_perspective->set(usable ? flat : QTransform::fromTranslate(-1e6, -1e6));
}

bool SheetHost::reaches(QPointF windowPosition) const
{
    return m_sheet && m_area.contains(mapFromScene(windowPosition));
}

bool SheetHost::covers(QPointF windowPosition) const
{
    return reaches(windowPosition) && drawsAt(m_sheet, windowPosition);
}

} // namespace Shadows3D
