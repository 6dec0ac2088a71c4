#include "compat/itempictures.h"

#include "compat/layersize.h"
#include "core/objects.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace Shadows3D {
namespace {

// An item layer's `sourceRect`, and its `textureSize` in logical pixels.
struct Layout
{
    QRectF sourceRect;
    QSize textureSize;
};

// The layout whose texels are those of the view. There is none unless the item is upright and faces the camera.
std::optional<Layout> alignedLayout(const QRectF &area, const QTransform &toTexels, const Grid &view)
{
    // Rounding keeps the layout steady while the item moves with the camera.
    const auto at = [&](QPointF point) { return QPointF((toTexels.map(point) * 32).toPoint()) / 32; };
    const QRectF seen(at(area.topLeft()), at(area.bottomRight()));
    const double error = (at(area.topRight()) - seen.topRight()).manhattanLength()
        + (at(area.bottomLeft()) - seen.bottomLeft()).manhattanLength();
    if (!(error < 0.1) || seen.width() < 1 || seen.height() < 1
        || std::max(seen.width(), seen.height()) + 8 * view.ratio + 2 > view.limit) {
        return std::nullopt;
    }
    const QPointF before(seen.x() - std::floor(seen.x()), seen.y() - std::floor(seen.y()));
    const auto logical = [&](double texels) { return 8 * int(std::ceil((texels + 1) / view.ratio / 8)); };
    const QSize size(logical(seen.width()), logical(seen.height()));
    const QTransform toItem = QTransform::fromScale(area.width() / seen.width(), area.height() / seen.height());
    return Layout{toItem.mapRect(QRectF(-before, size * view.ratio)).translated(area.topLeft()), size};
}

Layout steppedLayout(const QRectF &area, const QTransform &toTexels, const Grid &view)
{
    const QSizeF size = area.size().expandedTo({1, 1});
    const double scale = steppedScale(toTexels, area.center(), view.ratio);
    const double largest = view.limit / view.ratio / std::max(size.width(), size.height());
    return {area, (size * std::min(scale, largest)).toSize().expandedTo({1, 1})};
}

} // namespace

// Qt gives the effect a ShaderEffectSource of the item, in the property that `layer.samplerName` names.
QQuickItem *layerEffectOf(const QQuickItem *item)
{
    const QObject *layer = readObject<QObject>(item, "layer");
    if (!item->parentItem() || !read<bool>(layer, "enabled"))
        return nullptr;
    const auto sampler = read<QByteArray>(layer, "samplerName");
    for (QQuickItem *sibling : item->parentItem()->childItems()) {
        const QObject *source = readObject<QObject>(sibling, sampler.constData());
        if (source && readObject<QQuickItem>(source, "sourceItem") == item)
            return sibling;
    }
    return nullptr;
}

ItemPictures::~ItemPictures()
{
    clear();
}

bool ItemPictures::isPicture(const QQuickItem *item)
{
    return item->objectName() == u"Shadows3D picture";
}

bool ItemPictures::canDraw(const QQuickItem *item) const
{
    const QObject *layer = readObject<QObject>(item, "layer");
    const auto isOurs = [&](const Switched &each) { return each.layer == layer; };
    return layer && item->parentItem() && item->width() > 0 && item->height() > 0
        && (std::any_of(m_switched.begin(), m_switched.end(), isOurs)
            || (!read<bool>(layer, "enabled") && !readObject<QObject>(layer, "effect")));
}

void ItemPictures::update(const QList<Picture> &pictures, const QMatrix4x4 &toTexels, const Grid &view,
                          QQmlComponent *effect)
{
    QList<Picture> drawable = pictures;
    drawable.removeIf([this](const Picture &each) { return !each.item || !canDraw(each.item); });
    QList<Switched> earlier = std::exchange(m_switched, {});
    for (const Picture &picture : std::as_const(drawable)) {
        auto *layer = readObject<QObject>(picture.item, "layer");
        const auto found =
            std::find_if(earlier.begin(), earlier.end(), [&](const Switched &each) { return each.layer == layer; });
        m_switched.append(found == earlier.end()
                              ? Switched{layer, layer->property("smooth"), layer->property("textureSize"),
                                         layer->property("sourceRect")}
                              : earlier.takeAt(found - earlier.begin()));
        const QTransform flat = (toTexels * picture.transform).toTransform();
        const std::optional<Layout> aligned = alignedLayout(picture.area, flat, view);
        const Layout layout = aligned ? *aligned : steppedLayout(picture.area, flat, view);
        layer->setProperty("sourceRect", layout.sourceRect);
        layer->setProperty("textureSize", layerSize(layout.textureSize, view.ratio));
        layer->setProperty("smooth", !aligned);
        writeObject(layer, "effect", effect);
        layer->setProperty("enabled", true);
        if (QQuickItem *drawn = layerEffectOf(picture.item); drawn && isPicture(drawn)) {
            drawn->setProperty("area", picture.area);
            drawn->setProperty("gain", picture.gain);
        }
    }
    for (const Switched &each : std::as_const(earlier)) {
        if (!each.layer)
            continue;
        each.layer->setProperty("enabled", false);
        writeObject(each.layer, "effect", nullptr);
        each.layer->setProperty("smooth", each.smooth);
        each.layer->setProperty("textureSize", each.textureSize);
        each.layer->setProperty("sourceRect", each.sourceRect);
    }
}

} // namespace Shadows3D
