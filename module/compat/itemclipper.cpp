#include "compat/itemclipper.h"

#include "core/objects.h"

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

// Returns a `layer.textureSize`, in logical pixels. The scale changes in steps of √2, one of which is exactly 1.
QSize textureSizeFor(const ItemClipper::Clip &clip, const QMatrix4x4 &fromScene, const Grid &view)
{
    const QSizeF size = clip.item->size().expandedTo({1, 1});
    const QMatrix4x4 toTexels = fromScene * clip.transform;
    const auto at = [&](double x, double y) {
        return toTexels.map(QVector3D(float(size.width() / 2 + x), float(size.height() / 2 + y), 0)).toVector2D();
    };
    const double seen = std::max((at(1, 0) - at(0, 0)).length(), (at(0, 1) - at(0, 0)).length()) / view.ratio;
    const double stepped = seen > 0.125 ? std::exp2(std::ceil(2 * std::log2(seen) - 0.05) / 2) : 0.125;
    const double largest = view.limit / view.ratio / std::max(size.width(), size.height());
    return (size * std::min(stepped, largest)).toSize().expandedTo({1, 1});
}

} // namespace

ItemClipper::~ItemClipper()
{
    clear();
}

void ItemClipper::update(const QList<Clip> &clips, const QMatrix4x4 &toTexels, const Grid &view)
{
    QList<Switched> earlier = std::exchange(m_switched, {});
    for (const Clip &clip : clips) {
        QObject *layer = clip.item ? readObject<QObject>(clip.item, "layer") : nullptr;
        const auto found =
            std::find_if(earlier.begin(), earlier.end(), [&](const Switched &each) { return each.layer == layer; });
        if (!layer || (found == earlier.end() && read<bool>(layer, "enabled")))
            continue;
        m_switched.append(found == earlier.end()
                              ? Switched{layer, layer->property("smooth"), layer->property("textureSize")}
                              : earlier.takeAt(found - earlier.begin()));
        layer->setProperty("textureSize", textureSizeFor(clip, toTexels, view));
        layer->setProperty("smooth", true);
        layer->setProperty("enabled", true);
    }
    for (const Switched &each : std::as_const(earlier)) {
        if (!each.layer)
            continue;
        each.layer->setProperty("enabled", false);
        each.layer->setProperty("smooth", each.smooth);
        each.layer->setProperty("textureSize", each.textureSize);
    }
}

} // namespace Shadows3D
