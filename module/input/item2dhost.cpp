#include "input/item2dhost.h"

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

// A ShaderEffectSource keeps its source in its own window or, if it has none, in the source's for good.
QQuickItem *makeHolder(QQuickItem *source, QQmlEngine *engine)
{
    auto *holder = qobject_cast<QQuickItem *>(instantiate(engine, "ShaderEffectSource"));
    holder->setVisible(false);
    writeObject(holder, "sourceItem", source);
    return holder;
}

// An item counts the reasons it has to be in its window, and one is Qt Quick 3D's. A change of parent miscounts them
// unless the old parent was one too.
void moveItemRoot(QQuickItem *itemRoot, QQuickItem *parent, QQmlEngine *engine)
{
    if (itemRoot->window() && !(itemRoot->parentItem() && itemRoot->parentItem()->window()))
        delete makeHolder(itemRoot, engine);
    itemRoot->setParentItem(parent);
}

} // namespace

QObject *deliveryAgentOf(const QQuickItem *itemRoot)
{
    const QObjectList &children = itemRoot->children();
    const auto found = std::find_if(children.begin(), children.end(),
                                    [](const QObject *child) { return child->inherits("QQuickDeliveryAgent"); });
    return found == children.end() ? nullptr : *found;
}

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

// Where an item root stays without a host. On Qt 6.10 an item whose parent is taken away counts as hidden, so it needs
// one. Like an item root, this has no parent but is in the window: it takes no input, and is the first to get a new
// scene graph.
class Item2DHost::Rest : public QQuickItem
{
public:
    static Rest *of(QQuickItem *itemRoot, QQuickItem *view, QQmlEngine *engine)
    {
        const QString name = QStringLiteral("Shadows3D rest");
        auto *rest = dynamic_cast<Rest *>(itemRoot->findChild<QQuickItem *>(name, Qt::FindDirectChildrenOnly));
        if (!rest) {
            rest = new Rest;
            rest->setObjectName(name);
            rest->setParent(itemRoot);
            rest->m_holder.reset(makeHolder(rest, engine));
        }
        rest->m_holder->setParentItem(view);
        return rest;
    }

private:
    std::unique_ptr<QQuickItem> m_holder;
};

Item2DHost::Item2DHost(QQuickItem *itemRoot, QQuickItem *parent, QQuickItem *view)
    : QQuickItem(parent), m_itemRoot(itemRoot), m_engine(qmlEngine(view)), m_rest(Rest::of(itemRoot, view, m_engine)),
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
