#include "judge.h"

#include <algorithm>

namespace {

constexpr int tolerance = 2;
// The texels of a cast or contact shadow's own view stay in place while they serve, so its edge depends on its past: it
// may lie half a pixel apart, and differ by this much beyond that. So does the edge of an outline, which is found
// among texels whose rounding depends on the crop.
constexpr int resampledTolerance = 16;

template <typename Visit>
void visitAround(QSize size, QPoint centre, int radius, Visit visit)
{
    const QRect square = QRect(centre, centre).adjusted(-radius, -radius, radius, radius) & QRect({}, size);
    for (int y = square.top(); y <= square.bottom(); ++y) {
        for (int x = square.left(); x <= square.right(); ++x)
            visit(QPoint(x, y));
    }
}

// How far a pixel of `a` is outside the range of those round it in `b`.
int differenceNearby(const QImage &a, const QImage &b, QPoint point)
{
    int worst = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [shift](QRgb color) { return int((color >> shift) & 255U); };
        int low = 255;
        int high = 0;
        visitAround(b.size(), point, 1, [&](QPoint other) {
            low = std::min(low, channel(b.pixel(other)));
            high = std::max(high, channel(b.pixel(other)));
        });
        worst = std::max({worst, low - channel(a.pixel(point)), channel(a.pixel(point)) - high});
    }
    return worst;
}

// `unshaded` is the fresh picture with none of those three.
QString faultOf(const QImage &churned, const QImage &fresh, const QImage &unshaded)
{
    if (churned.size() != fresh.size())
        return QString("the pictures are %1 and %2 pixels wide").arg(churned.width()).arg(fresh.width());
    for (int y = 0; y < fresh.height(); ++y) {
        for (int x = 0; x < fresh.width(); ++x) {
            const QPoint point(x, y);
            const int apart = difference(churned.pixelColor(point), fresh.pixelColor(point));
            if (apart <= tolerance)
                continue;
            bool resampled = false;
            visitAround(unshaded.size(), point, 2,
                        [&](QPoint other) { resampled = resampled || unshaded.pixel(other) != fresh.pixel(other); });
            if (!resampled
                || std::max(differenceNearby(churned, fresh, point), differenceNearby(fresh, churned, point))
                    > resampledTolerance)
                return QString("the pictures differ by %1 of 255 at %2, %3").arg(apart).arg(x).arg(y);
        }
    }
    return {};
}

} // namespace

Judge::Judge()
    : m_scene("Item { Loader { id: keeper; sourceComponent: ShadowView { width: 2; height: 2; opacity: 0; "
              "camera: OrthographicCamera {} } } }",
              {96, 96}),
      m_copy(m_scene.engine(), m_scene.root())
{
}

Judge::Verdict Judge::compare(const QImage &churned, const World &world, QScreen *screen)
{
    // While the window has some view, Qt keeps the compiled shaders, but also what each copy leaks.
    m_scene.frame();
    m_scene.run(++m_comparisons % 100 == 0 ? "keeper.active = false" : "keeper.active = true");
    m_copy.clear();
    moveTo(m_scene.window(), screen);
    m_copy.copy(world);
    Verdict verdict;
    verdict.fresh = m_copy.pictureIn(m_scene);
    const QImage unshaded = without("^(CastShadow|Contact|Outline)");
    verdict.fault = faultOf(churned, verdict.fresh, unshaded);
    const QImage bare = without("(?<!Casting)3D$");
    verdict.showsShadow = !bare.isNull() && difference(bare, verdict.fresh) > 8;
    return verdict;
}

QImage Judge::without(const QString &types)
{
    bool any = false;
    for (const auto &[id, thing] : m_copy.things()) {
        if (thing.type.contains(QRegularExpression(types))) {
            m_copy.set(id, "visible", false);
            any = true;
        }
    }
    return any ? m_scene.frame() : QImage();
}
