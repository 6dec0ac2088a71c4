#include "content/itembounds.h"

#include "compat/itempictures.h"
#include "core/objects.h"

#include <QFontInfo>

#include <algorithm>
#include <optional>

namespace Shadows3D {
namespace {

constexpr const char *rearmostProperty = "_shadows3d_rearmost";

// From Qt 6.6 a Shape's boundingRect() covers its paths, except for their mitres and any fitting to the Shape's size.
std::optional<double> shapeOverhang(QQuickItem *shape)
{
    constexpr int top = Qt::AlignTop;
    constexpr int left = Qt::AlignLeft;
    const bool fitted = read<int>(shape, "fillMode") != 0 || (read<int>(shape, "horizontalAlignment") & ~left) != 0
        || (read<int>(shape, "verticalAlignment") & ~top) != 0;
    if (fitted || !shape->property("boundingRect").isValid())
        return std::nullopt;
    double overhang = 0;
    for (const QObject *path : readList(shape, "data"))
        overhang = std::max(overhang, read<double>(path, "strokeWidth") * read<double>(path, "miterLimit"));
    return overhang;
}

bool drawsAnywhere(const QQuickItem *item)
{
    return item->inherits("QQuickParticlePainter")
        || (item->inherits("QQuickShaderEffect") && !read<QUrl>(item, "vertexShader").isEmpty());
}

QTransform toParent(QQuickItem *item)
{
    QMatrix4x4 listed;
    listed.translate(QVector3D(item->position()));
    const QObjectList transforms = readList(item, "transform");
    for (auto it = transforms.rbegin(); it != transforms.rend(); ++it) {
        if (const auto *transform = qobject_cast<QQuickTransform *>(*it))
            transform->applyTo(&listed);
    }
    const QPointF origin = item->transformOriginPoint();
    return listed.toTransform()
        .translate(origin.x(), origin.y())
        .scale(item->scale(), item->scale())
        .rotate(item->rotation())
        .translate(-origin.x(), -origin.y());
}

// Whether an item or a descendant draws outside `limit`. `toLimit` maps from the item to the limit's coordinates.
bool overflows(QQuickItem *item, const QTransform &toLimit, const QRectF &limit)
{
    if (!item->isVisible() || ItemPictures::isPicture(item))
        return false;
    const QRectF own = toLimit.mapRect(item->boundingRect());
    if (item->flags().testFlag(QQuickItem::ItemHasContents)
        && (drawsAnywhere(item) || item->inherits("QQuickShape") || (!own.isEmpty() && !limit.contains(own)))) {
        return true;
    }
    const QList<QQuickItem *> children = item->childItems();
    return std::any_of(children.begin(), children.end(),
                       [&](QQuickItem *child) { return overflows(child, toParent(child) * toLimit, limit); });
}

// ItemPictures enables the item's layer, which must not switch on a layer effect of the user's.
bool isClipped(const QQuickItem *item)
{
    const QObject *layer = item->clip() ? readObject<QObject>(item, "layer") : nullptr;
    return layer && (read<bool>(layer, "enabled") || !readObject<QObject>(layer, "effect"));
}

} // namespace

QTransform transformBetween(QQuickItem *from, QQuickItem *to)
{
    QTransform up;
    for (; from && from != to && !from->isAncestorOf(to); from = from->parentItem())
        up *= toParent(from);
    QTransform down;
    for (; to && to != from; to = to->parentItem())
        down *= toParent(to);
    return up * down.inverted();
}

bool draws(const QQuickItem *item)
{
    return item->flags().testFlag(QQuickItem::ItemHasContents)
        && !(item->inherits("QQuickRectangle") && read<QColor>(item, "color").alpha() == 0);
}

void markRearmost(QQuickItem *itemRoot, bool rearmost)
{
    itemRoot->setProperty(rearmostProperty, rearmost);
}

bool isRearmost(const QQuickItem *itemRoot)
{
    return read<bool>(itemRoot, rearmostProperty);
}

ItemBounds::ItemBounds(QQuickItem *root, Scope scope, Filter skips)
    : m_scope(scope), m_skips(std::move(skips)), m_rootIsVisible(root->isVisible())
{
    add(root, {});
    // An Animator may move the root's children anywhere inside it, and tell nobody.
    if (scope == PaintedOnly && !area.isEmpty())
        area |= QRectF({}, root->size());
}

QRectF ItemBounds::estimate() const
{
    const double margin = unbounded ? std::max({area.width(), area.height(), 512.0}) / 2 : 1;
    return area.isEmpty() && !unbounded ? QRectF() : area + (QMarginsF() + margin);
}

void ItemBounds::add(QQuickItem *item, const QTransform &toRoot)
{
    hasFaded = hasFaded || (item->opacity() > 0 && item->opacity() < 1);
    if (isClipped(item)) {
        const QRectF bounded = area | toRoot.mapRect(item->clipRect());
        // A Flickable's content may fit now, but can scroll outside at any moment.
        if (item->inherits("QQuickFlickable") || overflows(item, {}, item->clipRect()))
            clips.append({item, toRoot});
        else
            addChildren(item, toRoot);
        area = bounded;
        return;
    }
    // A compositor paints only inside its view, but holds items of any size.
    if (m_scope == PaintedOnly && item->inherits("Shadows3D::Compositor")) {
        area |= toRoot.mapRect(item->boundingRect());
        return;
    }
    const bool counts = m_scope == AllItems || item->flags().testFlag(QQuickItem::ItemHasContents);
    QRectF covered = counts ? item->boundingRect() : QRectF();
    if (item->flags().testFlag(QQuickItem::ItemHasContents)) {
        const std::optional<double> overhang = item->inherits("QQuickShape") ? shapeOverhang(item) : 0;
        if (!overhang || drawsAnywhere(item))
            unbounded = item;
        covered += QMarginsF() + overhang.value_or(0);
        // Italic and script glyphs overhang their lines.
        if (const QVariant font = item->property("font"); font.isValid())
            covered += QMarginsF() + QFontInfo(font.value<QFont>()).pixelSize() / 3.0;
    }
    // An item root may have been given a tiny size.
    if (!covered.isEmpty() && (item->parentItem() || covered.width() >= 1))
        area |= toRoot.mapRect(covered);
    addChildren(item, toRoot);
}

void ItemBounds::addChildren(const QQuickItem *item, const QTransform &toRoot)
{
    for (QQuickItem *child : item->childItems()) {
        // Under a hidden root, Qt does not tell which items are hidden themselves.
        if ((child->isVisible() || !m_rootIsVisible) && !ItemPictures::isPicture(child) && !(m_skips && m_skips(child)))
            add(child, toParent(child) * toRoot);
    }
}

} // namespace Shadows3D
