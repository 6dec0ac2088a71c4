#include "content/itembounds.h"

#include "core/objects.h"

#include <QFontInfo>

#include <algorithm>
#include <optional>

namespace Shadows3D {
namespace {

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

// Qt's own mapping goes through window coordinates, and so fails while the view has no width or a scale of 0.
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
    if (!item->isVisible())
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

// ItemClipper enables the item's layer, which must not switch on a layer effect of the user's.
bool isClipped(const QQuickItem *item)
{
    const QObject *layer = item->clip() ? readObject<QObject>(item, "layer") : nullptr;
    return layer && (read<bool>(layer, "enabled") || !readObject<QObject>(layer, "effect"));
}

} // namespace

ItemBounds::ItemBounds(QQuickItem *itemRoot)
{
    for (QQuickItem *item : itemRoot->childItems())
        add(item, toParent(item));
}

void ItemBounds::add(QQuickItem *item, const QTransform &toRoot)
{
    if (!item->isVisible())
        return;
    if (isClipped(item)) {
        area |= toRoot.mapRect(item->clipRect());
        // A Flickable's content may fit now, but can scroll outside at any moment.
        if (item->inherits("QQuickFlickable") || overflows(item, {}, item->clipRect()))
            clips.append({item, toRoot});
        else
            addClips(item, toRoot);
        return;
    }
    QRectF covered = item->boundingRect();
    if (item->flags().testFlag(QQuickItem::ItemHasContents)) {
        const std::optional<double> overhang = item->inherits("QQuickShape") ? shapeOverhang(item) : 0;
        if (!overhang || drawsAnywhere(item))
            unbounded = item;
        covered += QMarginsF() + overhang.value_or(0);
        // Italic and script glyphs overhang their lines.
        if (const QVariant font = item->property("font"); font.isValid())
            covered += QMarginsF() + QFontInfo(font.value<QFont>()).pixelSize() / 3.0;
    }
    if (!covered.isEmpty())
        area |= toRoot.mapRect(covered);
    for (QQuickItem *child : item->childItems())
        add(child, toParent(child) * toRoot);
}

// Collects the clips among the descendants of a clipping item, without growing `area`.
void ItemBounds::addClips(QQuickItem *item, const QTransform &toRoot)
{
    const QRectF bounded = area;
    for (QQuickItem *child : item->childItems())
        add(child, toParent(child) * toRoot);
    area = bounded;
}

} // namespace Shadows3D
