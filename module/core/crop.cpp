#include "core/crop.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace Shadows3D {
namespace {

struct Span
{
    int start;
    int length;
};

Span fittedSpan(Span current, Span needed, int view, int limit, double ratio, int step)
{
    const int longest = int(std::lround(std::floor(limit / ratio) * ratio));
    // An even start preserves the 2 x 2 quads in which a GPU takes derivatives, so that text looks the same.
    const auto even = [](int position) { return position & ~1; };
    needed = {even(needed.start), needed.length + needed.start - even(needed.start)};
    if (needed.length > longest) {
        const int start = std::clamp((view - longest) / 2, needed.start, needed.start + needed.length - longest);
        return {start, longest};
    }

    const bool reachable = std::lround(std::round(current.length / ratio) * ratio) == current.length;
    const bool snug = current.length >= needed.length && current.length <= needed.length * 5 / 4 + 4 * step;
    int length = current.length;
    if (!reachable || !snug) {
        // A crop that has grown once is likely to grow again, so it gets some spare room.
        const int room = current.length > 0 && current.length < needed.length ? needed.length / 16 : 0;
        length = std::min(longest, int(std::lround(std::ceil((needed.length + room) / ratio / step) * step * ratio)));
    } else if (current.start <= needed.start && needed.start + needed.length <= current.start + length) {
        return current;
    }
    return {needed.start - even((length - needed.length) / 2), length};
}

} // namespace

QSize textureSize(QSizeF logical, double ratio)
{
    const auto whole = [](double length) { return int(length >= 1 ? std::min(length, 1e6) : 1); };
    return QSize(whole(logical.width()), whole(logical.height())) * ratio;
}

int textureLimit(QSize view, int deviceLimit)
{
    const int side = std::max(view.width(), view.height());
    return std::min(side <= 2048 ? 4096 : side <= 8192 ? 8192 : 16384, deviceLimit);
}

double steppedScale(const QTransform &transform, QPointF point, double ratio)
{
    const auto along = [&](QPointF step) { return transform.map(QLineF(point, point + step)).length(); };
    const double seen = std::max(along({1, 0}), along({0, 1})) / ratio;
    return seen > 0.125 ? std::exp2(std::ceil(2 * std::log2(seen) - 0.05) / 2) : 0.125;
}

QMatrix4x4 viewportTransform(QSize view)
{
    QMatrix4x4 transform;
    transform.scale(float(view.width()) / 2, float(-view.height()) / 2);
    transform.translate(1, -1);
    return transform;
}

QMatrix4x4 croppedProjection(const QMatrix4x4 &projection, QSize view, const QRectF &area)
{
    QMatrix4x4 crop;
    crop.translate(float((view.width() - 2 * area.center().x()) / area.width()),
                   float((2 * area.center().y() - view.height()) / area.height()));
    crop.scale(float(view.width() / area.width()), float(view.height() / area.height()));
    return crop * projection;
}

QRect fittedCrop(const QRect &current, const QRect &needed, const Grid &view, int step)
{
    if (needed.isEmpty())
        return {};
    const Span x = fittedSpan({current.x(), current.width()}, {needed.x(), needed.width()}, view.size.width(),
                              view.limit, view.ratio, step);
    const Span y = fittedSpan({current.y(), current.height()}, {needed.y(), needed.height()}, view.size.height(),
                              view.limit, view.ratio, step);
    return {x.start, y.start, x.length, y.length};
}

QRect steadyCrop(const QRect &current, const QRectF &needed, const Grid &view)
{
    const QRectF whole({}, view.size);
    const QRectF seen = needed & whole;
    if (seen.isEmpty())
        return {};
    const QRectF roomy = seen.adjusted(-24, -24, 24, 24) & whole;
    const bool wasteful = 1.0 * current.width() * current.height() > 1.5 * roomy.width() * roomy.height();
    return QRectF(current).contains(seen) && !wasteful ? current : fittedCrop(current, roomy.toAlignedRect(), view, 16);
}

QRect centredCrop(const QRect &needed, const Grid &view)
{
    const auto centred = [&](int start, int length, int side) -> Span {
        const int margin = (std::max({0, -start, start + length - side}) + 31) / 32 * 32;
        const double logical = std::round(std::min(side + 2 * margin, view.limit - 4) / view.ratio);
        const int size = int(std::lround(logical * view.ratio));
        return {(side - size) / 2, size};
    };
    const Span x = centred(needed.x(), needed.width(), view.size.width());
    const Span y = centred(needed.y(), needed.height(), view.size.height());
    return {x.start, y.start, x.length, y.length};
}

} // namespace Shadows3D
